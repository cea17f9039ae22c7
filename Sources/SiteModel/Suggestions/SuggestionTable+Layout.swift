extension SuggestionTable {
    /// Where the rows and the columns are. The owner may have moved them, added others, and put a title above.
    package struct Layout {
        package let delimiter: UInt8
        package let header: CSVRow
        package private(set) var places: [Column: Int] = [:]
        /// Those that should each be of a picture.
        package private(set) var rows: [CSVRow] = []

        /// Nil for a text that is blank.
        package init?(of text: String) throws(Diagnostic) {
            guard text.utf8.contains(where: { $0 > 0x20 }) else { return nil }
            let (delimiter, parser, header) = try Self.findHeader(in: text)
            (self.delimiter, self.header) = (delimiter, header)
            for cell in header.cells {
                guard let column = Column(named: cell.text) else { continue }
                guard places.updateValue(cell.column, forKey: column) == nil else {
                    throw header.damage("two columns have the same name", remedy: "rename one")
                }
            }
            if let column = Column.allCases.first(where: { places[$0] == nil }) {
                throw header.damage("this file has no column \(quoted(column.rawValue))", remedy: "add it")
            }
            if let failure = parser.failure { throw failure }
            if let last = parser.rows.last, last.width < header.width, ![10, 13].contains(text.utf8.last) {
                throw last.damage("the file ends in the middle of this row")
            }
            rows = parser.rows.filter(isOfPicture)
        }

        package func key(of row: CSVRow) -> String { text(of: .picture, in: row).cleaned.onOneLine.folded }

        func text(of column: Column, in row: CSVRow) -> String {
            let place = places[column]
            return row.cells.first { $0.column == place }?.text ?? ""
        }

        /// Sorting may put pictures above the header, and sheets that were joined repeat it.
        private func isOfPicture(_ row: CSVRow) -> Bool {
            if row.hasKey { return true }
            return row.line > header.line && !row.isHeader && row.cells.contains { !$0.text.trimmed.isEmpty }
        }

        private static func findHeader(in text: String) throws(Diagnostic) -> (UInt8, CSVParser, CSVRow) {
            for delimiter in "\t,;|".utf8 {
                let parser = CSVParser(text.utf8, delimiter: delimiter, file: fileName)
                if let header = parser.rows.first(where: \.isHeader) { return (delimiter, parser, header) }
            }
            let hasKeys = text.split { !$0.isLetter && !$0.isNumber }.contains { Suggestion.isKey(String($0).folded) }
            let names = Column.allCases.map(\.rawValue).joined(separator: ", ")
            throw Diagnostic(
                hasKeys ? .error : .note, at: SourceLocation(file: fileName, line: 1),
                "no row names the columns \"picture\" and \"may_show\", so this file cannot be read as suggestions",
                remedy: "start it with a row of \(names), with tabs between them; "
                    + "or, if it is something else, give it another name")
        }
    }
}

extension SuggestionTable.Column {
    fileprivate init?(named name: String) { self.init(rawValue: normalizedKey(name.cleaned.onOneLine)) }
}

extension CSVRow {
    fileprivate var hasKey: Bool { cells.contains { Suggestion.isKey($0.text.trimmed.folded) } }

    fileprivate var isHeader: Bool {
        let columns = cells.map { SuggestionTable.Column(named: $0.text) }
        return columns.contains(.picture) && columns.contains(.mayShow)
    }
}
