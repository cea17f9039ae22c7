/// An item that the gate has let through, before its picture has been looked at.
struct Entry: Sendable {
    enum Source {
        case file(ClearedFile)
        case text(String)
    }

    var source: Source
    /// Nil for a file that no manifest lists.
    var listing: (fields: WrittenFields, location: SourceLocation)?

    var file: ClearedFile? { if case .file(let file) = source { file } else { nil } }

    /// The manifest's, then the folder's other pictures by name.
    static func all(of album: FolderFacts, without others: Set<ListedFile>, gate: Gate, reporter: Reporter) -> [Entry] {
        var entries = (album.manifest ?? []).compactMap { Entry(listed: $0, in: album, gate: gate, reporter: reporter) }
        guard album.album.showsUnlistedFiles else { return entries }
        let listed = Set(entries.compactMap(\.file))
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
    private init?(listed entry: ManifestEntry, in album: FolderFacts, gate: Gate, reporter: Reporter) {
        listing = (entry.fields, entry.location)
        switch entry.source {
        case .text(let text):
            let tags = entry.fields.keywords + album.album.adapted.keywords
            guard entry.hiding == nil, gate.allows(tags: tags, in: album.folder) else { return nil }
            source = .text(text)
        case .path(let path):
            guard !gate.passesOver(path), let file = gate.file(named: path, reporter: reporter) else { return nil }
            source = .file(file)
        }
    }
}

extension Gate {
    /// Whether a manifest may list this path to no effect. Only `ignore` or a lock makes listing it a mistake.
    fileprivate func passesOver(_ path: Reference) -> Bool {
        guard case .hidden(let reason) = lookUp(path.text, from: path.folder) else { return false }
        if case .locked = reason { return false }
        guard case .file(let file) = content.tree.lookUp(path.text, from: path.folder) else {
            return reason != .ignored
        }
        return !isOnlyIgnored(file)
    }
}
