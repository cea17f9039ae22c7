/// An item that the gate has let through, before its picture has been looked at.
struct Entry: Sendable {
    enum Source {
        case file(ClearedFile)
        case text(String)
        indirect case object(ObjectEntry)
    }

    var source: Source
    /// Nil for a file that no manifest lists.
    var listing: (fields: WrittenFields, location: SourceLocation)?
    /// What a row of a sheet comes to if its picture cannot be read.
    var record: ObjectEntry?

    /// Those of an object too.
    var files: [ClearedFile] {
        guard case .object(let object) = source else { return [file].compactMap { $0 } }
        return object.parts.compactMap(\.file)
    }

    var file: ClearedFile? { if case .file(let file) = source { file } else { nil } }

    /// The manifest's, then the folder's other pictures by name.
    static func all(of album: FolderFacts, without others: Set<ListedFile>, gate: Gate, reporter: Reporter) -> [Entry] {
        var entries = (album.manifest?.families ?? []).compactMap {
            Entry(listed: $0, in: album, gate: gate, reporter: reporter)
        }
        guard album.album.showsUnlistedFiles else { return entries }
        let listed = Set(entries.flatMap(\.files))
        let publishesRaw = album.album.settings.publishesRaw
        for file in album.folder.files(where: \.kind.isPictureOrRaw) where !others.contains(file) {
            guard file.kind != .raw || (publishesRaw && file.isLoneRaw) else { continue }
            guard let cleared = try? gate.clear(file, for: album.folder), !listed.contains(cleared) else { continue }
            entries.append(Entry(source: .file(cleared)))
        }
        return entries
    }
}

extension Entry {
    /// Nil for an entry that is hidden, by itself or from elsewhere, and for one that is reported.
    private init?(listed family: [ObjectRow], in album: FolderFacts, gate: Gate, reporter: Reporter) {
        guard let object = ObjectEntry(family, in: album, gate: gate, reporter: reporter) else { return nil }
        let entry = object.row.entry
        listing = (entry.fields, entry.location)
        source = .object(object)
        guard family.count == 1, entry.object == nil else { return }
        switch entry.source {
        case .text(let text):
            source = .text(text)
        case .path(let path):
            guard case let named = gate.content.tree.assets(named: path), named.count == 1, case .file = named[0],
                let file = object.parts[0].file, file.file.assetKind == nil
            else { return }
            source = .file(file)
            if entry.isRowOfSheet { record = object }
        }
    }
}
