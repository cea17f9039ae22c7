/// One entry of a manifest.
struct ManifestEntry: Sendable {
    enum Source {
        case path(Reference)
        case text(String)
    }

    var source: Source
    var fields: WrittenFields
    var location: SourceLocation
    /// What the entry says itself. A file may also be hidden from elsewhere.
    var hiding: Hiding?
}

struct Manifest {
    var entries: [ManifestEntry] = []
    var notesIfHidden: [Diagnostic] = []

    var claims: [Claim] {
        entries.compactMap { entry in
            guard case .path(let path) = entry.source, let reason = entry.hiding else { return nil }
            return Claim(.path(path), reason: reason)
        }
    }
}

/// Turns a folder's manifest into entries.
struct ManifestReader {
    let items: ItemReader
    let reporter: Reporter

    /// Nil if the folder has no manifest.
    func read() -> Manifest? {
        let files = items.folder.files { $0.kind == .manifest }
        guard let first = files.first else { return nil }
        for other in files.dropFirst() {
            reporter.error(
                at: other.location, "this folder has two manifests, this and \(first.name)",
                remedy: "merge them into one")
        }
        // In a hidden album two are no error, and what either hides stays hidden.
        var manifest = Manifest()
        for file in files {
            do {
                manifest.entries += try entries(in: file.text(), of: file)
            } catch {
                reporter.add(error)
                let cause = "this manifest cannot be read, so it hides nothing outside its album: \(error.cause)"
                manifest.notesIfHidden.append(Diagnostic(.note, at: error.location, cause, remedy: error.remedy))
            }
        }
        return manifest
    }

    func entries(in source: SourceText, of file: ListedFile) throws(Diagnostic) -> [ManifestEntry] {
        var list = try parse(source, of: file).field(named: "a manifest")
        if list.node.entries != nil {
            guard let items = Fields(list.unchecked).entry(ManifestKey.items) else {
                return list.reject(expecting: "a list of items, bare or under items:, each starting with -") ?? []
            }
            _ = list.fields(known: ManifestKey.names)
            list = items
        }
        guard list.node.list != nil || list.node.isNull else {
            return list.reject(expecting: "a list of items, each starting with -") ?? []
        }
        list.name = "an item"
        return list.elements.compactMap(entry)
    }

    private func parse(_ source: SourceText, of file: ListedFile) throws(Diagnostic) -> TextFile {
        let name = file.displayPath
        let root: Node
        switch file.fileExtension {
        case "csv", "tsv": root = try ManifestTable(file: name, items: items, reporter: reporter).read(source.text)
        case "json": root = try JSONParser.parse(source.text, file: name)
        default:
            try checkFoldedTexts(inYAML: source.text, file: name, firstLine: 1)
            root = try YAMLParser.parse(source.text, file: name)
        }
        let isTable = ["csv", "tsv"].contains(file.fileExtension)
        return TextFile(
            name: name, root: root, offsets: source.offsets, languages: file.folder.languages, reporter: reporter,
            isTable: isTable)
    }

    private func entry(_ field: Field) -> ManifestEntry? {
        // A bare name is short for the image.
        let isBare = field.node.text != nil
        guard isBare || field.node.entries != nil else { return field.reject(expecting: "image: and a file's name") }
        var (keys, fields, hiding) = items.read(Fields(field.unchecked), beside: SourceKey.names)
        let sources = isBare ? [field] : SourceKey.allCases.compactMap { keys[$0] }
        func tile(of text: String, translations: Translations<WrittenValue>) -> ManifestEntry {
            if items.folder.languages.areSeveral {
                fields.set(.tileText, to: .ready(.text(text)), from: nil, translations: translations)
            }
            return ManifestEntry(source: .text(text), fields: fields, location: field.location, hiding: hiding)
        }
        if let title = fields.statement(of: .title), let text = title.value.ready?.text,
            awaitsPicture(field, keys: keys, sources: sources)
        {
            fields[.title] = nil
            return tile(of: text, translations: title.translations)
        }
        guard let source = only(sources, of: field) else { return nil }
        guard source.name == SourceKey.text.rawValue else {
            return source.reference(from: items.folder).map {
                ManifestEntry(source: .path($0), fields: fields, location: field.location, hiding: hiding)
            }
        }
        let text = source.optionalText
        return text.original.map { tile(of: $0, translations: text.translations.mapValues { .ready(.text($0)) }) }
    }

    /// In a list, an item with no key for its picture is more likely the rest of the one above, after a stray dash.
    private func awaitsPicture(_ item: Field, keys: Fields, sources: [Field]) -> Bool {
        guard sources.allSatisfy({ $0.node.text?.cleaned.trimmed == "" }) else { return false }
        return item.file.isTable || SourceKey.allCases.contains { keys.entry($0) != nil }
    }

    private func only(_ sources: [Field], of item: Field) -> Field? {
        guard sources.count <= 1 else {
            return item.fail(
                "this item has both \(sources[0].name) and \(sources[1].name)",
                remedy: "keep one; the words that go with a picture are its title or caption")
        }
        if let source = sources.first, source.node.text?.cleaned.trimmed != "" { return source }
        let inTable = "fill one in, give it a title, or remove the row"
        let inList = "add one, or remove the - if these keys belong to the item above"
        return item.fail("this item has no image, video or text", remedy: item.file.isTable ? inTable : inList)
    }
}
