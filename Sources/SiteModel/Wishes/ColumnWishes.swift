/// Finds the columns of a sheet that gridsite does not read, though they hold something back.
struct ColumnWishes {
    let file: String
    let header: CSVRow
    let rows: [CSVRow]

    /// The error for the column with this number and name. A column shows what it is for only by its cells.
    ///
    /// `isHidden` says whether a row is left out anyway.
    func refusal(ofColumn column: Int, named name: String, unless isHidden: (CSVRow) -> Bool) -> Diagnostic? {
        guard let (wish, line) = wish(inColumn: column, named: name, unless: isHidden) else { return nil }
        let hidesRows = [.hidden, .draft, .privacy].contains(wish)
        return .unmetWish(
            at: SourceLocation(file: file, line: line),
            "the column \(quoted(name.onOneLine)) is unknown, and would \(wish.failure)",
            advice: hidesRows ? "write x in a column named \(wish.key), in each row to leave out" : wish.advice(),
            escape: "give the column another name")
    }

    /// The first, with the line that makes it.
    func wish(inColumn column: Int, named name: String, unless isHidden: (CSVRow) -> Bool) -> (Wish, line: Int)? {
        guard let reading = KeyReading(name, in: .column) else { return nil }
        var isEmpty = true
        for row in rows {
            guard let cell = row.cells.first(where: { $0.column == column }), !cell.text.trimmed.isEmpty else {
                continue
            }
            isEmpty = false
            guard let wish = reading.wish(with: WishValue(cell.text), in: .column), !isHidden(row) else { continue }
            return (wish, row.line)
        }
        if let row = rowLeftEmpty(inColumn: column, for: reading, unless: isHidden) { return (.hidden, row.line) }
        // A column that is named almost like one of gridsite's is waiting for its first wish.
        let isNearlyOurs = closestMatch(to: name.trimmed, in: ItemKey.names + [Wish.password.key]) != nil
        guard isEmpty, isNearlyOurs, let wish = reading.wish(with: .yes, in: .column) else { return nil }
        return (wish, header.line)
    }

    /// Where a column such as "Publish" marks the rows that are wanted, an empty cell says no.
    private func rowLeftEmpty(inColumn column: Int, for reading: KeyReading, unless isHidden: (CSVRow) -> Bool)
        -> CSVRow?
    {
        guard reading.meaning == .shown, !reading.isNegated else { return nil }
        func value(in row: CSVRow) -> WishValue { WishValue(row.cells.first { $0.column == column }?.text ?? "") }
        guard rows.contains(where: { value(in: $0).isYes }) else { return nil }
        return rows.first { value(in: $0) == .blank && !isHidden($0) }
    }
}
