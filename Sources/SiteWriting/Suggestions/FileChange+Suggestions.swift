import SiteModel

extension FileChange {
    /// The owner's correction of a picture's row. Nil if it changes nothing.
    init?(_ revision: Suggestion.Revision, ofRow key: String, in siteFolder: String) throws(Refusal) {
        guard revision.wanted.isWithinLimit else {
            throw Refusal(
                .invalid, at: nil, "this is past the limit of \(Suggestion.Wording.mostLetters) letters",
                remedy: "shorten it")
        }
        let sheet = try SuggestionSheet(inSite: siteFolder)
        var table = sheet.table
        guard let revised = table[key]?.applying(revision) else { throw .changedMeanwhile(SuggestionTable.fileName) }
        table.store(revised)
        guard let change = try sheet.change(to: table) else { return nil }
        self = change
    }

    /// The same correction of `suggestions.tsv` as it is now. A model may add to that for hours, which must not keep
    /// the owner from saving or undoing. A change to any other file stays as it is.
    func keepingNewSuggestions(in siteFolder: String) throws(Refusal) -> FileChange {
        guard path == SuggestionTable.fileName, try Place(path, in: siteFolder).read() != before else { return self }
        let sheet = try SuggestionSheet(inSite: siteFolder)
        let old = try SuggestionSheet(before).table
        var table = sheet.table
        for row in try SuggestionSheet(after).table.rows {
            guard let seen = old[row.key], seen != row else { continue }
            let revision = Suggestion.Revision(seen: seen.wording, wanted: row.wording)
            guard let revised = table[row.key]?.applying(revision) else { throw .changedMeanwhile(path) }
            table.store(revised)
        }
        guard let change = try sheet.change(to: table) else { throw .changedMeanwhile(path) }
        return change
    }
}
