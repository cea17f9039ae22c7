/// Reads a spreadsheet's CSV or TSV as a list of items.
struct ManifestTable {
    private static let columns = SourceKey.names + ItemKey.names

    let file: String
    let reporter: Reporter

    func read(_ text: String) throws(Diagnostic) -> TextFile {
        let parser = CSVParser(text.utf8, delimiter: delimiter(of: text), file: file)
        if let failure = parser.failure { throw failure }
        guard let start = Self.header(in: parser.rows)?.index else {
            guard let first = parser.rows.first else { return table([]) }
            throw Diagnostic(
                .error, at: SourceLocation(file: file, line: first.line), "no row names a column image, video or text",
                remedy: "start with a row of column names, such as image,title,caption")
        }
        let header = parser.rows[start]
        let names = Dictionary(uniqueKeysWithValues: header.cells.map { ($0.column, normalizedKey($0.text)) })
        let known = names.filter { Self.columns.contains($0.value) }
        let rows = parser.rows[(start + 1)...].filter { !$0.cells.elementsEqual(header.cells, by: ==) }
        try check(header, known: known, rows: rows)

        return table(
            rows.compactMap { row in
                if row.cells.last?.column ?? 0 >= header.width {
                    reporter.error(
                        at: SourceLocation(file: file, line: row.line),
                        "this row has more cells than there are columns",
                        remedy: "put a cell that holds the separator in double quotes")
                    return nil
                }
                let entries = row.cells.compactMap { cell in
                    cell.text.trimmed.isEmpty
                        ? nil
                        : known[cell.column].map {
                            Node.Entry(key: $0, line: row.line, value: Node(.text(cell.text), line: row.line))
                        }
                }
                return entries.isEmpty ? nil : Node(.map(entries), line: row.line)
            })
    }

    private func table(_ items: [Node]) -> TextFile {
        TextFile(name: file, root: Node(.list(items), line: 1), reporter: reporter, isTable: true)
    }

    /// The one under which the header has most of our columns, which also settles what a `sep=` line would say. A tab
    /// wins a tie, so that commas in a table of one column stay text.
    private func delimiter(of text: String) -> UInt8 {
        let scores = "\t,;|".utf8.map { delimiter in
            (
                delimiter,
                Self.header(in: CSVParser(text.utf8.prefix(1 << 16), delimiter: delimiter, file: file).rows)?.score ?? 0
            )
        }
        return scores.max { $0.1 < $1.1 }?.0 ?? 9
    }

    /// Titles and notes may stand above the header.
    private static func header(in rows: [CSVRow]) -> (index: Int, score: Int)? {
        let candidates = rows.prefix(100).enumerated().compactMap { index, row -> (index: Int, score: Int)? in
            let names = row.cells.map { normalizedKey($0.text) }
            return names.contains(where: SourceKey.names.contains)
                ? (index, Set(names).count(where: columns.contains)) : nil
        }
        return candidates.max { $0.score < $1.score }
    }

    /// Other columns are the owner's own business, unless they seem meant for us.
    private func check(_ header: CSVRow, known: [Int: String], rows: [CSVRow]) throws(Diagnostic) {
        let source = table([])
        let location = SourceLocation(file: file, line: header.line)
        var seen = Set<String>()
        var others: [Int: String] = [:]
        for (column, text) in header.cells {
            let name = normalizedKey(text)
            let field = Field(name: name, node: Node(.null, line: header.line), line: header.line, file: source)
            if known[column] != nil {
                if seen.insert(name).inserted { continue }
                throw Diagnostic(
                    .error, at: location, "the column \(quoted(name)) is given twice", remedy: "remove or rename one")
            } else if let refusal = HidingKey.refusal(of: field, known: Self.columns, noun: "column") {
                reporter.add(refusal)
            } else {
                others[column] = name
                let unused = Self.columns.filter { !known.values.contains($0) }
                if let suggestion = reporter.suggestion(for: name, among: unused) {
                    field.warn("unknown column \(quoted(text))", remedy: suggestion)
                }
            }
        }
        for row in rows where !others.isEmpty {
            for (column, text) in row.cells {
                guard let name = others[column] else { continue }
                let field = Field(name: name, node: Node(.text(text), line: row.line), line: header.line, file: source)
                if HidingKey.saysToHide(field),
                    let refusal = HidingKey.refusal(of: field, known: Self.columns, noun: "column")
                {
                    reporter.add(refusal)
                }
            }
        }
    }
}
