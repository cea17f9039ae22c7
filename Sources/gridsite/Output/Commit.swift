import Files
import Foundation
import SiteModel

/// The renames and deletions that phase the old site into the new one, in an order that can be cut short anywhere:
/// whatever a visitor can reach links only to files that are there, and the record covers every file of ours.
struct Commit {
    private enum Phase: Comparable {
        case newAsset, newPage, changedAsset, changedPage
    }

    /// What holds a path that the site now needs as the other kind: a file for a folder, or a folder for a file.
    private var obstacles: [Inventory.StaleEntry]
    private var moves: [String]
    private var deletions: [Inventory.StaleEntry]

    init(staged: [OutputFile], inventory: Inventory, replacing foreignFiles: [String]) {
        var phases: [PathKey: (phase: Phase, path: String)] = [:]
        for file in staged {
            let isNew = inventory.kinds[file.key] != .file || file.isNamedByContent
            let phase: Phase =
                isNew ? (file.isPage ? .newPage : .newAsset) : (file.isPage ? .changedPage : .changedAsset)
            // A new folder arrives whole, in one rename.
            var path = file.path
            while let parent = parentPath(of: path), inventory.kinds[PathKey(parent)] != .folder { path = parent }
            let key = PathKey(path)
            phases[key] = (max(phase, phases[key]?.phase ?? phase), path)
        }
        // The home page goes last, since it is the way in to the others.
        moves = phases.values.sorted {
            ($0.phase, $0.path == "index.html" ? 1 : 0, $0.path) < ($1.phase, $1.path == "index.html" ? 1 : 0, $1.path)
        }.map(\.path)

        // Case is ignored because on some disks a path that changes only its case is the same file.
        let needed = inventory.stale.isEmpty ? [] : Set(moves.map { $0.lowercased() })
        func isObstacle(_ path: String) -> Bool {
            needed.contains(path) || parentPath(of: path).map(isObstacle) ?? false
        }
        let stale = Dictionary(grouping: inventory.stale) { isObstacle($0.path.lowercased()) }
        obstacles = stale[true, default: []] + foreignFiles.map { Inventory.StaleEntry(path: $0, isFolder: false) }
        // Pages go before the pictures that they show.
        let rest = stale[false, default: []]
        deletions =
            rest.filter { $0.path.hasSuffix(".html") && !$0.isFolder }
            + rest.filter { !$0.path.hasSuffix(".html") || $0.isFolder }
    }

    func run(in staging: Staging, from old: OutputRecord, to new: OutputRecord) throws(Diagnostic) {
        let output = staging.output
        let both = new == old ? old : OutputRecord(keys: old.keys.union(new.keys))
        // Staged under the two names that no file of a site can have.
        let (intent, outcome) = (OutputRecord.fileName, Staging.name)
        if both != old { try staging.write(.bytes(both.bytes), to: intent) }
        if new != both { try staging.write(.bytes(new.bytes), to: outcome) }
        try checkPermissions(in: output)

        if both != old { try move(intent, to: OutputRecord.fileName, in: output) }
        for entry in obstacles { try delete(entry, in: output) }
        for path in moves { try move(path, to: path, in: output) }
        for entry in deletions { try delete(entry, in: output) }
        if new != both { try move(outcome, to: OutputRecord.fileName, in: output) }
    }

    /// Finds a folder that cannot be written while the output is still as it was.
    private func checkPermissions(in output: OutputFolder) throws(Diagnostic) {
        let folders = Set((moves + (obstacles + deletions).map(\.path)).compactMap(parentPath))
        for folder in folders.sorted() where faccessat(output.handle.descriptor, folder, W_OK | X_OK, 0) != 0 {
            throw SystemError().diagnostic("cannot write the folder", file: output.display(folder))
        }
    }

    private func move(_ staged: String, to path: String, in output: OutputFolder) throws(Diagnostic) {
        let folder = output.handle.descriptor
        guard renameat(folder, Staging.path(for: staged), folder, path) != 0 else { return }
        throw SystemError().diagnostic("cannot write", file: output.display(path))
    }

    private func delete(_ entry: Inventory.StaleEntry, in output: OutputFolder) throws(Diagnostic) {
        guard unlinkat(output.handle.descriptor, entry.path, entry.isFolder ? AT_REMOVEDIR : 0) != 0 else { return }
        let error = SystemError()
        guard error.code != ENOENT, error.code != ENOTEMPTY else { return }
        throw error.diagnostic("cannot remove", file: output.display(entry.path))
    }
}
