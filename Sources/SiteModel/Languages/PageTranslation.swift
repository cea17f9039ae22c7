/// A file such as `about.en.md` or `index.en.md`, once the adapters have seen it.
struct PageTranslation: Sendable {
    static let textKeys = [PageKey.title, .description].map(\.rawValue) + [InheritedKey.copyright.rawValue]
    /// The keys that hold a page back when they are true.
    static let flagKeys = Wish.flagKeys + [InheritedKey.noindex, .requirePassword].map(\.rawValue)
    /// `PageFacts` reads these from each file. A later date holds a Hugo page back, and otherwise means nothing.
    static let ownKeys = [PageKey.aliases, .slug, .params, .date].map(\.rawValue) + Adapters.keysOfAnyLanguage

    let file: ListedFile
    let language: Language
    private(set) var matter: FrontMatter

    /// An ignored file says nothing, but still holds back what it would.
    init(file: ListedFile, language: Language, matter: FrontMatter) {
        (self.file, self.language, self.matter) = (file, language, matter)
        guard file.isIgnored else { return }
        let wordedKeys =
            Self.textKeys + [PageKey.aliases, .slug, .params].map(\.rawValue)
            + [AlbumKey.allItems, .sections].map(\.rawValue)
        self.matter.fields.all.removeAll { wordedKeys.contains($0.name) }
        self.matter.body = nil
    }

    /// Hugo gives a translation the address that its `slug` says, which now leads to the page.
    func aliases(besides slug: String?) -> [WrittenAlias] {
        var aliases = WrittenAlias.all(in: matter.fields[PageKey.aliases])
        if let own = matter.fields[PageKey.slug], let text = own.text, text != slug {
            aliases.append(WrittenAlias(text: SiteModel.slug(of: text), location: own.location))
        }
        let prefix = "/" + language.folder
        return aliases.map { alias in
            guard alias.text.folded.hasPrefix(prefix) else { return alias }
            return WrittenAlias(text: "/" + alias.text.dropFirst(prefix.count), location: alias.location)
        }
    }

    /// Makes the original's texts maps by language, and gives it all that this file holds back.
    func merge(into original: inout Fields, of originalFile: ListedFile, known: [String]) {
        for field in matter.fields.all where field.file.name == file.displayPath && !field.node.isNull {
            let index = original.all.firstIndex { $0.name == field.name && !$0.node.isNull }
            if let index, Self.textKeys.contains(field.name), original.all[index].hasValue(in: language) {
                field.warn(
                    "\(field.name) is given twice in \(language.code), so only that in \(originalFile.name) is used",
                    remedy: "remove one")
            }
            if let node = translated(index.map { original.all[$0].node }, by: field) {
                var text = index.map { original.all.remove(at: $0) } ?? field
                text.node = node
                original.all.insert(text, at: 0)
            } else if index.map({ original.all[$0].node.param }) != field.node.param, known.contains(field.name) {
                settle(field, isInOriginal: index != nil, in: &original, of: originalFile)
            }
        }
        // A password that has lost its value is an error, and must not leave the page open.
        if let empty = matter.fields.entry(PageKey.password), empty.node.isNull { _ = Password(empty) }
    }

    /// For a key that is no text, and that the original does not have in this way.
    private func settle(_ field: Field, isInOriginal: Bool, in original: inout Fields, of originalFile: ListedFile) {
        let reporter = field.file.reporter
        switch field.name {
        case _ where Self.flagKeys.contains(field.name):
            if field.flag == true { original.all.insert(field, at: 0) }
        case PageKey.password.rawValue where isInOriginal:
            let other = original.entry(PageKey.password)?.file.name.parts(between: "/").last
            reporter.error(
                at: field.location, "this password differs from the one in \(other ?? originalFile.name)",
                remedy: "one password opens all languages, so write it only in \(originalFile.name)")
        case PageKey.password.rawValue, InheritedKey.excludeTags.rawValue:
            original.all.append(field)
        case AlbumKey.sections.rawValue, AlbumKey.allItems.rawValue:
            var problem = Diagnostic.noOriginal(of: field.name, at: field.location, in: file.folder.languages.own)
            if field.mayHoldBack { problem.severity = .error }
            reporter.add(problem)
        case _ where !Self.ownKeys.contains(field.name):
            let cause = "\(field.name) is the same in all languages, so it is read only from \(originalFile.name)"
            let severity: Diagnostic.Severity = field.mayHoldBack ? .error : .note
            reporter.add(Diagnostic(severity, at: field.location, cause, remedy: "write it there"))
        default: break
        }
    }

    /// Nil for a key that holds no text.
    private func translated(_ original: Node?, by field: Field) -> Node? {
        if Self.textKeys.contains(field.name) { return text(original, as: field.node) }
        guard let original else { return nil }
        switch field.name {
        case AlbumKey.allItems.rawValue:
            return map(original, as: field.node) { ItemField(writtenAs: $0)?.isTranslatable ?? true }
        case AlbumKey.sections.rawValue:
            return sections(original, as: field)
        default:
            return nil
        }
    }

    private func text(_ original: Node?, as translation: Node) -> Node {
        let languages = file.folder.languages
        // It may be a map by language itself.
        let own = translation.entries?.first { languages[code: $0.key] == language }?.value
        return .translating(original, as: own ?? translation, in: language, of: languages)
    }

    private func map(_ original: Node, as translation: Node, isText: (String) -> Bool) -> Node {
        guard var entries = original.entries else { return original }
        for entry in translation.entries ?? [] where isText(normalizedKey(entry.key)) && !entry.value.isNull {
            let index = entries.firstIndex { normalizedKey($0.key) == normalizedKey(entry.key) }
            let value = text(index.map { entries.remove(at: $0).value }, as: entry.value)
            entries.append(Node.Entry(key: entry.key, line: original.line, value: value))
        }
        return Node(.map(entries), line: original.line)
    }

    /// They are paired by their order.
    private func sections(_ original: Node, as field: Field) -> Node {
        let (own, others) = (original.list ?? [original], field.node.list ?? [field.node])
        guard own.count == others.count else {
            field.warn(
                "these \(others.count) sections cannot be paired with the original's \(own.count)",
                remedy: "write as many in each language, in the same order")
            return original
        }
        // A bare text is short for the title.
        func inFull(_ section: Node) -> Node {
            guard section.text != nil else { return section }
            return Node(
                .map([.init(key: SectionKey.title.rawValue, line: section.line, value: section)]), line: section.line)
        }
        let pairs = zip(own, others).map { map(inFull($0), as: inFull($1)) { $0 != SectionKey.layout.rawValue } }
        return Node(.list(pairs), line: original.line)
    }
}

extension Field {
    fileprivate var mayHoldBack: Bool {
        let limits = [InheritedKey.images, .suggestions, .download].map(\.rawValue)
        return limits.contains(name) || unmetWish(among: [], in: .settings) != nil
    }
}
