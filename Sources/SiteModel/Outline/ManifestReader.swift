/// Turns a folder's manifest into entries, and hides what it hides.
struct ManifestReader {
    private static let keys = SourceKey.names + ItemKey.names

    let folder: ContentFolder
    let includesDrafts: Bool
    let reporter: Reporter

    /// Nil if the folder has no manifest.
    func entries() -> [Entry]? {
        warnOfMisnamedFiles()
        let manifests = folder.files.filter { $0.kind == .manifest }
        guard let manifest = manifests.first else { return nil }
        for other in manifests.dropFirst() {
            reporter.error(
                at: other.location, "this folder has two manifests, this and \(manifest.name)",
                remedy: "merge them into one")
        }
        guard let file = reporter.attempt({ () throws(Diagnostic) in try parse(manifest) }) else { return [] }
        var list = file.field(named: "a manifest")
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

    private func parse(_ manifest: ContentFile) throws(Diagnostic) -> TextFile {
        let name = manifest.displayPath
        let text = try Disk.text(at: manifest.path, file: name)
        switch manifest.fileExtension {
        case "csv", "tsv": return try ManifestTable(file: name, reporter: reporter).read(text)
        case "json": return TextFile(name: name, root: try JSONParser.parse(text, file: name), reporter: reporter)
        default: return TextFile(name: name, root: try YAMLParser.parse(text, file: name), reporter: reporter)
        }
    }

    private func entry(_ field: Field) -> Entry? {
        // A bare name is short for the image.
        let isBare = field.node.text != nil
        guard isBare || field.node.entries != nil else { return field.reject(expecting: "image: and a file's name") }
        let fields = isBare ? Fields([]) : field.fields(known: Self.keys)
        let description = ItemDescription(fields, in: folder, includesDrafts: includesDrafts)
        let sources = isBare ? [field] : SourceKey.allCases.compactMap { fields[$0] }
        guard sources.count == 1, let source = sources.first, source.node.text?.cleaned.trimmed != "" else {
            return sources.count > 1
                ? field.fail(
                    "this item has both \(sources[0].name) and \(sources[1].name)",
                    remedy: "keep one; the words that go with a picture are its title or caption")
                : field.fail(
                    "this item has no image, video or text",
                    remedy: field.file.isTable
                        ? "fill one in, or remove the row"
                        : "add one, or remove the - if these keys belong to the item above")
        }
        guard let reference = source.reference(from: folder) else { return nil }
        if source.name == SourceKey.text.rawValue {
            return description.hiding == nil
                ? Entry(source: .text(reference.text), listing: (description, field.location)) : nil
        }
        if case .hidden(let hiding) = folder.lookUp(reference.text), hiding != .ignored { return nil }
        guard let file = reference.file(reporter: reporter) else { return nil }
        if let hiding = description.hiding { file.hide(hiding) }
        return Entry(source: .file(file), listing: (description, field.location))
    }

    private func warnOfMisnamedFiles() {
        for file in folder.files where file.kind == .other && file.hiding == nil {
            let isText = ["yaml", "yml", "json", "csv", "tsv"].contains(file.fileExtension)
            if Configuration.fileNames.contains(file.name.folded) {
                guard !folder.displayPrefix.isEmpty else { continue }
                reporter.error(
                    at: file.location, "settings are read only from the site folder",
                    remedy: "move this file there, or list it under ignore:")
            } else if isText
                ? editDistance(Array(file.stem.utf8), Array("items".utf8)) <= 1 || file.stem.hasPrefix("items.")
                : file.stem.hasPrefix("items.") && file.fileExtension == "txt" || file.name.folded == "items.toml"
            {
                reporter.warning(
                    at: file.location, "this file is not read as a manifest",
                    remedy: "name it items.yaml, items.json, items.csv or items.tsv")
            }
        }
    }
}
