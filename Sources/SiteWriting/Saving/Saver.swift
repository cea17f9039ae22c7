import Files
import SiteModel

/// Saves plans, and takes them back byte for byte.
package struct Saver: Sendable {
    private struct Saved {
        let label: String
        let changes: [FileChange]
        var madeFolders: [String] = []

        var byteCount: Int { changes.reduce(0) { $0 + ($1.before?.count ?? 0) + ($1.after?.count ?? 0) } }
    }

    /// Past this, the oldest steps are forgotten.
    private static let historyBytes = 256 << 20

    private let siteFolder: String
    private var done: [Saved] = []
    private var undone: [Saved] = []

    package init(siteFolder: String) {
        self.siteFolder = resolvedPath(siteFolder)
    }

    package var undoLabel: String? { done.last?.label }
    package var redoLabel: String? { undone.last?.label }

    /// An upload is no step to undo, since its copy may by then be the only one.
    package mutating func save(_ plan: Plan, as label: String) throws(Refusal) {
        try plan.upload?.save(in: siteFolder)
        guard !plan.changes.isEmpty else { return }
        done.append(try apply(plan.changes, as: label))
        undone = []
        var byteCount = done.reduce(0) { $0 + $1.byteCount }
        while byteCount > Self.historyBytes, done.count > 1 { byteCount -= done.removeFirst().byteCount }
    }

    /// A step whose files someone else has changed is forgotten, so that the earlier ones can still be reached.
    package mutating func undo() throws(Refusal) {
        guard let step = done.popLast() else { return }
        do {
            try checkFolders(of: step)
            undone.append(try apply(step.changes.reversed().map(\.reversed), as: step.label))
            removeEmptyFolders(step.madeFolders, in: siteFolder)
        } catch {
            if error.kind != .changedMeanwhile { done.append(step) }
            throw error
        }
    }

    package mutating func redo() throws(Refusal) {
        guard let step = undone.popLast() else { return }
        do {
            done.append(try apply(step.changes.reversed().map(\.reversed), as: step.label))
        } catch {
            if error.kind != .changedMeanwhile { undone.append(step) }
            throw error
        }
    }

    private func apply(_ changes: [FileChange], as label: String) throws(Refusal) -> Saved {
        let lock = WritingLock(on: siteFolder)
        defer { lock.release() }
        let changes = try changes.map { change throws(Refusal) in try change.keepingNewSuggestions(in: siteFolder) }
        var transaction = try Transaction(staging: changes, in: siteFolder)
        try transaction.commit()
        return Saved(label: label, changes: transaction.changes, madeFolders: transaction.madeFolders)
    }

    /// A new album that has been given pictures keeps its index, which may be what locks or hides them.
    private func checkFolders(of step: Saved) throws(Refusal) {
        for folder in step.madeFolders {
            let found = names(inFolder: joinedPath(siteFolder, folder)).filter { !isJunk($0.folded) }
            guard found.count > 1 else { continue }
            throw Refusal(
                .changedMeanwhile, at: SourceLocation(file: folder), "this album has other files by now, so it stays",
                remedy: "hide it instead")
        }
    }
}
