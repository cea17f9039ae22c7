import SiteModel

/// A site's `suggestions.tsv`, for changes that are no step to undo, such as a model's answers.
package struct SuggestionsFile: Sendable {
    /// Each further one is for a save by another program, which knows nothing of our lock.
    private static let mostAttempts = 3

    private let siteFolder: String

    /// The folder is a real path.
    package init(inSite folder: String) {
        siteFolder = folder
    }

    /// A build passes over a table of another kind, but here that is an error.
    package func read() throws(Diagnostic) -> SuggestionTable {
        do { return try SuggestionSheet(inSite: siteFolder).table } catch { throw error.diagnostic }
    }

    /// Reads the file afresh, so that nothing which was saved in the meantime is lost. So `change` may run again.
    package func update(_ change: (inout SuggestionTable) -> Void) throws(Diagnostic) {
        let lock = WritingLock(on: siteFolder)
        defer { lock.release() }
        for attempt in 1...Self.mostAttempts {
            do {
                return try save(change)
            } catch {
                guard error.kind == .changedMeanwhile, attempt < Self.mostAttempts else { throw error.diagnostic }
            }
        }
    }

    private func save(_ change: (inout SuggestionTable) -> Void) throws(Refusal) {
        let sheet = try SuggestionSheet(inSite: siteFolder)
        var table = sheet.table
        change(&table)
        guard let fileChange = try sheet.change(to: table) else { return }
        var transaction = try Transaction(staging: [fileChange], in: siteFolder)
        try transaction.commit()
    }
}
