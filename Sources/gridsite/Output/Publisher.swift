import Foundation
import SiteModel

/// Makes the output folder hold a set of files. Nothing that is online changes until every new byte is on disk.
struct Publisher: Sendable {
    struct Changes {
        var written: Int
        var unchanged: Int
        var removed: Int
        /// The paths of the pages among those.
        var removedPages: [String] = []
    }

    private enum Verdict: Sendable {
        case unchanged, staged, occupied
    }

    let early: EarlyCopies
    let record: OutputRecord
    let memo: DocumentMemo
    let project: Project
    let overwritesOthers: Bool

    private var staging: Staging { early.staging }
    private var output: OutputFolder { staging.output }

    /// With the `inputs` of the whole site, the next build may find that it has nothing to do.
    func publish(_ wanted: FileSet, madeFrom inputs: Fingerprint?) throws -> Changes {
        let inventory = try Inventory(of: output, record: record, wanted: wanted)
        var doubtful = wanted.files.filter { !isCertainlyCurrent($0, given: inventory) }
        let firstLarge = doubtful.partition(by: \.artifact.takesAllCores)
        let verdicts =
            try project.workers.map(Array(doubtful[..<firstLarge])) { try stage($0, given: inventory) }
            + doubtful[firstLarge...].map { try stage($0, given: inventory) }
        func files(_ verdict: Verdict) -> [OutputFile] {
            doubtful.indices.filter { verdicts[$0] == verdict }.map { doubtful[$0] }
        }

        let blockedFolders = blockedFolders(of: wanted, given: inventory)
        let occupied = files(.occupied).map(\.path) + (overwritesOthers ? [] : blockedFolders)
        guard occupied.isEmpty else { throw Failure.diagnostics(refusals(to: occupied, given: inventory)) }

        let newRecord = wanted.record
        if let inputs { memo.noteOutput(wanted.files, record: newRecord, for: inputs) }
        // Before the commit, so that a full disk leaves the output as it was. An entry is true of
        // its document whether or not that is then published.
        if let entries = memo.changedEntries { try project.library.writeMemo(entries) }

        let staged = files(.staged)
        let commit = Commit(staged: staged, inventory: inventory, replacing: blockedFolders)
        try commit.run(in: staging, from: record, to: newRecord)
        let removed = inventory.stale.filter { !$0.isFolder }.map(\.path)
        return Changes(
            written: staged.count, unchanged: wanted.files.count - staged.count, removed: removed.count,
            removedPages: removed.filter { $0 == "index.html" || $0.hasSuffix("/index.html") })
    }

    /// True of nearly every file in a rebuild, and known without a system call.
    private func isCertainlyCurrent(_ file: OutputFile, given inventory: Inventory) -> Bool {
        guard file.isNamedByContent, !overwritesOthers else { return false }
        return inventory.kinds[file.key] == .file && record.contains(file.key)
    }

    private func stage(_ file: OutputFile, given inventory: Inventory) throws -> Verdict {
        let existing = inventory.kinds[file.key]
        if early.contains(file.key) {
            if existing == nil, file.isRendered { return .staged }
            // A file of static/ has its path, or something has appeared there since.
            staging.discard(file.path)
        }
        if existing == .file, !overwritesOthers, memo.vouches(for: file, in: output.handle) { return .unchanged }

        let content = try file.artifact.content(in: project)
        memo.note(content, of: file)
        // Someone else's file with the very same bytes needs no overwriting, and is ours from now on.
        if existing == .file, content.isSame(asFileAt: file.path, within: output.handle) { return .unchanged }

        let isOurs = existing == .file ? record.contains(file.key) : inventory.isStale(file.key)
        let mayReplace = isOurs || (overwritesOthers && existing != .folder)
        guard existing == nil || mayReplace else { return .occupied }
        try staging.write(content, to: file.path)
        try file.artifact.confirm(in: project)
        return .staged
    }

    /// The folders that the site needs, where someone else's file or link stands.
    private func blockedFolders(of wanted: FileSet, given inventory: Inventory) -> [String] {
        let blocked = wanted.folders.filter { key, _ in
            inventory.kinds[key, default: .folder] != .folder && !inventory.isStale(key)
        }
        return blocked.values.sorted()
    }

    private func refusals(to paths: [String], given inventory: Inventory) -> [Diagnostic] {
        let force = "move it away, or replace it with --force"
        return paths.sorted().map { path in
            let (cause, remedy) =
                switch inventory.kinds[PathKey(path)] {
                case .folder: ("the site needs a file in place of this folder", "move it away")
                case .link: ("gridsite does not write through a symbolic link", force)
                default: ("gridsite did not write this file, and the site needs its place", force)
                }
            return Diagnostic(.error, at: SourceLocation(file: output.display(path)), cause, remedy: remedy)
        }
    }
}
