/// One entry of a manifest.
struct ManifestEntry: Sendable {
    enum Source {
        case path(Reference)
        case text(String)
    }

    var source: Source
    var fields: WrittenFields
    var location: SourceLocation
    /// What the entry or its parent says. A file may also be hidden from elsewhere.
    var hiding: Hiding?
    var object: WrittenObject?
    /// Among the entries of its manifest.
    var parent: Int?
    var isRowOfSheet = false
}

struct Manifest {
    var entries: [ManifestEntry] = []
    /// Those of a workbook's sheets that are not read, and only hide.
    var unread: [ManifestEntry] = []
    var notesIfHidden: [Diagnostic] = []

    var claims: [Claim] {
        (entries.families + unread.families).joined().flatMap { row -> [Claim] in
            guard let reason = row.hiding else { return [] }
            var names = row.entry.object?.companions ?? []
            if case .path(let path) = row.entry.source { names.append(path) }
            return names.map { Claim(.path($0), reason: reason) }
        }
    }

    /// Hides each row with its parent, and with its namesake among the unread ones, which may name no file.
    mutating func link(reporter: Reporter) {
        let hidden = Dictionary(unread.compactMap { row in row.hiding.map { (row.writtenID, $0) } }) { $1 }
        for index in entries.indices where !hidden.isEmpty {
            entries[index].hiding = Hiding.stronger(entries[index].hiding, hidden[entries[index].writtenID])
        }
        entries = Parents(entries: entries, reporter: reporter).linked
    }
}

/// Turns a folder's manifest into entries.
struct ManifestReader {
    let items: ItemReader
    let reporter: Reporter

    /// Nil if the folder has no manifest.
    func read() -> Manifest? {
        let files = items.folder.files { $0.kind == .manifest }
        let workbooks = items.folder.files { $0.fileExtension == "xlsx" }.filter(\.isManifestWorkbook)
        guard let first = files.first ?? workbooks.first else { return nil }
        for other in files.dropFirst() {
            reporter.error(
                at: other.location, "this folder has two manifests, this and \(first.name)",
                remedy: "merge them into one")
        }
        // In a hidden album two are no error, and what either hides stays hidden.
        var manifest = Manifest()
        for file in files + workbooks {
            let onlyHides = file != first && file.isManifestWorkbook
            do {
                guard file.isManifestWorkbook else {
                    manifest.entries += try entries(in: file.text(), of: file)
                    continue
                }
                let sheets = try sheets(inWorkbook: file, onlyHides: onlyHides)
                manifest.entries += sheets.read
                manifest.unread += sheets.hiding
            } catch {
                var problem = error
                if onlyHides {
                    (problem.severity, problem.cause) = (.warning, "this hides nothing, since " + error.cause)
                }
                reporter.add(problem)
                let cause = "this manifest cannot be read, so it hides nothing outside its album: \(error.cause)"
                manifest.notesIfHidden.append(Diagnostic(.note, at: error.location, cause, remedy: error.remedy))
            }
        }
        manifest.link(reporter: reporter)
        return manifest
    }

    func entries(in source: SourceText, of file: ListedFile) throws(Diagnostic) -> [ManifestEntry] {
        entries(in: try parse(source, of: file))
    }

    func entries(in file: TextFile) -> [ManifestEntry] {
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
        return list.elements.compactMap(EntryReader(items: items).entry)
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
}
