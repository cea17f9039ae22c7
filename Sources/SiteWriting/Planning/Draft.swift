import Files
import SiteModel

/// The site's text files, with the changes that have been planned so far.
struct Draft {
    let sources: SiteSources
    var made: String?
    var upload: Upload?
    /// The change to `suggestions.tsv`, which belongs to no folder's trial.
    var suggestions: FileChange?
    private var changes: [FileChange] = []
    private var positions: [String: Int] = [:]

    init(sources: SiteSources) {
        self.sources = sources
    }

    /// None for a file that is yet to be made. It refuses one that is no longer as the load read it.
    func bytes(of file: SourceFile) throws(Refusal) -> [UInt8] {
        if let position = positions[file.path] { return changes[position].after ?? [] }
        return try loadedBytes(of: file) ?? []
    }

    func hasChanged(_ file: SourceFile) -> Bool { positions[file.path] != nil }

    func markdown(_ file: SourceFile) throws(Refusal) -> MarkdownText {
        try MarkdownText(bytes(of: file), file: file.path, reader: sources.existing(album: []).reader)
    }

    /// Nil removes the file. The files are saved in the order in which they are first changed.
    mutating func write(_ bytes: [UInt8]?, to file: SourceFile) throws(Refusal) {
        if let position = positions[file.path] {
            changes[position].after = bytes
            return
        }
        let before = try loadedBytes(of: file)
        guard bytes ?? [] != before ?? [] else { return }
        if let obstacle = obstacle(toWriting: file) { throw obstacle }
        positions[file.path] = changes.count
        changes.append(FileChange(path: file.path, before: before, after: bytes))
    }

    func obstacle(toWriting file: SourceFile) -> Refusal? {
        if !file.exists, sources.ignores(file.path), file.path != sources.page(.site)?.file.path {
            return Refusal(
                .readOnly, at: SourceLocation(file: file.path), "the setting ignore matches this name",
                remedy: "choose another name, or change the setting")
        }
        do { _ = try Place(ofText: file.path, in: sources.siteFolder) } catch { return error }
        return nil
    }

    /// Reads each folder as it would then be, and refuses what would give it an error.
    func plan() throws(Refusal) -> Plan {
        let changes = changes.filter { $0.before != $0.after }
        let settings = try sources.existing(.site).file
        var folders: [String: [String: [UInt8]]] = [:]
        var trials: [Trial] = []
        for change in changes {
            guard change.path != settings.path else {
                trials.append(sources.trial(ofSettings: change.after ?? [], in: settings))
                continue
            }
            let prefix = parentPath(of: change.path).map { $0 + "/" } ?? ""
            let name = String(Substring(change.path.utf8.dropFirst(prefix.utf8.count)))
            folders[prefix, default: [:]][name] = change.after ?? []
        }
        trials += folders.sorted { $0.key < $1.key }.map { sources.trial(of: $0.key, with: $0.value) }
        if let error = trials.flatMap(\.newErrors).first { throw Refusal(.invalid, error) }
        return Plan(changes: changes + [suggestions].compactMap { $0 }, upload: upload, made: made)
    }

    private func loadedBytes(of file: SourceFile) throws(Refusal) -> [UInt8]? {
        let bytes = try Place(file.path, in: sources.siteFolder).read()
        guard file.exists == (bytes != nil) else { throw .changedMeanwhile(file.path) }
        guard let bytes else { return nil }
        let text = try parsing { () throws(Diagnostic) in try decodedText(bytes, file: file.path) }
        guard Fingerprint(text) == file.fingerprint else { throw .changedMeanwhile(file.path) }
        return bytes
    }
}
