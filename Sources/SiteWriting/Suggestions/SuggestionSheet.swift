import SiteModel

/// The bytes of `suggestions.tsv`. Only the cells that change are written anew.
struct SuggestionSheet {
    private static let emptyFile = SuggestionTable.Column.allCases.map(\.rawValue).joined(separator: "\t") + "\n"

    /// Nil if there is no such file.
    let bytes: [UInt8]?
    let table: SuggestionTable
    private let layout: SuggestionTable.Layout
    private let text: TableText

    init(_ bytes: [UInt8]?) throws(Refusal) {
        self.bytes = bytes
        var lines = Lines(bytes ?? [])
        var found = try parsing { () throws(Diagnostic) in
            try SuggestionTable.Layout(of: decodedText(bytes ?? [], file: SuggestionTable.fileName))
        }
        if found == nil {
            lines = Lines(Array(Self.emptyFile.utf8))
            found = try? SuggestionTable.Layout(of: Self.emptyFile)
        }
        guard let layout = found else { throw Self.cannotHold }
        self.layout = layout
        table = try parsing { () throws(Diagnostic) in try SuggestionTable(layout) }
        text = TableText(lines: lines, delimiter: layout.delimiter, header: layout.header)
    }

    init(inSite folder: String) throws(Refusal) {
        try self.init(parsing { () throws(Diagnostic) in try SuggestionTable.bytes(inSite: folder) })
    }

    /// `new` has this table's rows, and perhaps more after them. Nil if it says the same.
    func change(to new: SuggestionTable) throws(Refusal) -> FileChange? {
        guard new != table else { return nil }
        var splices = layout.rows.compactMap { row -> Splice? in
            let key = layout.key(of: row)
            guard let suggestion = new[key], suggestion != table[key] else { return nil }
            return Splice(range: text.range(of: row), bytes: text.line(row, with: changedCells(of: suggestion)))
        }
        let lines = text.lines
        let added = new.rows.dropFirst(table.rows.count).flatMap {
            text.line(nil, with: changedCells(of: $0)) + lines.lineEnd
        }
        let lastRow = [layout.header, layout.rows.last].compactMap { $0 }.map { text.range(of: $0).upperBound }.max()
        let end = lines.start(ofLineAfter: lastRow ?? 0)
        splices.append(Splice(range: end..<end, bytes: added))

        let after = lines.file(with: lines.bytes(in: lines.all, with: splices))
        guard try SuggestionSheet(after).table == new else { throw Self.cannotHold }
        return FileChange(path: SuggestionTable.fileName, before: bytes, after: after)
    }

    private func changedCells(of suggestion: Suggestion) -> [Int: String] {
        var texts: [Int: String] = [:]
        let old = table[suggestion.key]
        for (column, place) in layout.places where suggestion.cell(in: column) != old?.cell(in: column) {
            texts[place] = suggestion.cell(in: column)
        }
        return texts
    }

    private static let cannotHold = Refusal(
        .invalid, at: SourceLocation(file: SuggestionTable.fileName), "this sheet cannot hold that",
        remedy: Refusal.byHand)
}
