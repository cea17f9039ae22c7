/// Finds the translations of a page's items, and the files that have them.
struct ItemTexts {
    private let settings: Settings
    private let content: ReadContent
    private let written: WrittenValues
    /// By album and by name, the first translations that the items of a section give it.
    private var headings: [Listing: [String: [String: ViewedValue]]] = [:]

    init(in settings: Settings, of content: ReadContent, written: WrittenValues) {
        (self.settings, self.content, self.written) = (settings, content, written)
    }

    private var languages: Languages { settings.languages }

    /// Its section is told by `section(of:in:)`, once all items have been here.
    mutating func texts(of item: Item, entry: ManifestEntry?, in album: Listing) -> [ViewedText] {
        let sources = sources(of: item, entry: entry)
        var texts: [ViewedText] = []
        for statement in item.fields.statements {
            guard let text = text(of: statement, about: item, among: sources) else { continue }
            guard statement.field == .section else {
                texts.append(text)
                continue
            }
            let own = text.translations.filter { $0.value.source == .own }
            headings[album, default: [:]][TagTable.key(of: text.original), default: [:]].fill(from: own)
        }
        for (key, index) in settings.archive.keysOfNames {
            texts += item.values(for: index).map { text(of: $0, under: key, among: sources) }
        }
        return texts
    }

    func section(of item: Item, in album: Listing) -> ViewedText? {
        guard let title = item.fields[.section]?.text else { return nil }
        let declared = content[album].album.sections.first { $0.title.folded == title.folded }
        return ViewedText(key: ItemField.section.name, original: title, isName: true, in: languages) { language in
            ViewedValue(own: declared?.phrases[title][language], in: content[album].page.fileOfSections(in: language))
                ?? headings[album]?[TagTable.key(of: title)]?[language.code]
        }
    }

    private typealias Source = (file: String, fields: WrittenFields)

    /// What is written for this very item.
    private func sources(of item: Item, entry: ManifestEntry?) -> [Source] {
        let listed = entry.map { [($0.location.file, $0.fields)] } ?? []
        guard let file = item.file?.file else { return listed }
        let sidecars = content[file.folder].sidecars
        let (translations, originals) = (sidecars.translations(of: file), sidecars.markdown(of: file))
        return translations.map { ($0.file.displayPath, $0.fields) } + listed
            + originals.map { ($0.file.displayPath, $0.fields) }
    }

    private func text(of statement: ItemFields.Statement, about item: Item, among sources: [Source]) -> ViewedText? {
        let field = statement.field
        let typed = written.value(of: statement, about: item.file?.file)?.typed ?? statement.value.typed
        guard case .text(let original) = typed, statement.isWorded else { return nil }
        return ViewedText(key: field.textKey, original: original, in: languages) { language in
            guard let shown = statement.translations[language] else { return nil }
            let candidates = sources.compactMap { source in
                ViewedValue(
                    own: source.fields.wording(of: field.textKey).translations[language]?.first, in: source.file)
            }
            // A file that has an overruled translation is passed over. Markdown is no longer as it was typed.
            let fitting = candidates.filter { shown.text == nil || $0.value == shown.typed }
            let isOverruled = statement.source == .entry && sources.count { $0.fields[field]?.isMissing == false } > 1
            if let own = fitting.first(where: { !isOverruled || $0.file == statement.origin?.file }) { return own }
            return (written.translation(of: statement, into: language)?.typed ?? shown.typed).map {
                ViewedValue(value: $0, source: ViewedValue.Source(statement.source), file: statement.origin?.file)
            }
        }
    }

    private func text(of tag: Tag, under key: String, among sources: [Source]) -> ViewedText {
        ViewedText(key: key, original: tag.name, isName: true, in: languages) { language in
            guard let name = tag.translations[language] else { return nil }
            if let phrase = languages.phrase(tag.name, in: language), phrase.value == .text(name) { return phrase }
            let source = sources.first { $0.fields.wording(of: key).translations[language]?.contains(name) == true }
            return ViewedValue(value: .text(name), source: source == nil ? .inherited : .own, file: source?.file)
        }
    }
}

extension ItemFields.Statement {
    /// Whether it is one text that a form offers to translate. Few links and exact dates have a translation.
    fileprivate var isWorded: Bool {
        switch value {
        case .text, .prose: field.isTranslatable || field == .tileText
        case .date(let date): date.inexact != nil
        case .link: !translations.isEmpty
        default: false
        }
    }
}
