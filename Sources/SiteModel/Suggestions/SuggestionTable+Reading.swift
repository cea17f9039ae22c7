import Files

extension SuggestionTable {
    /// Reads the file of a site, whose folder is a real path. Without a file the table is empty.
    package init(inSite folder: String) throws(Diagnostic) {
        try self.init(parsing: decodedText(Self.bytes(inSite: folder) ?? [], file: Self.fileName))
    }

    /// Throws a note for a table of another kind, which a site may have had under this name before.
    package init(parsing text: String) throws(Diagnostic) {
        guard let layout = try Layout(of: text) else {
            self.init()
            return
        }
        try self.init(layout)
    }

    package init(_ layout: Layout) throws(Diagnostic) {
        self.init()
        for row in layout.rows {
            let suggestion = try layout.suggestion(in: row)
            if let earlier = self[suggestion.key], earlier != suggestion {
                throw row.damage("an earlier row says something else of the same picture")
            }
            store(suggestion)
        }
    }

    /// Nil if the site has no such file.
    package static func bytes(inSite folder: String) throws(Diagnostic) -> [UInt8]? {
        let path = joinedPath(folder, fileName)
        guard let type = Disk.type(at: path) else { return nil }
        guard type == .file else {
            throw Diagnostic(
                .error, at: SourceLocation(file: fileName), "this is a link or a folder", remedy: "make it a file")
        }
        return try Disk.bytes(at: path, file: fileName)
    }
}

extension SuggestionTable.Layout {
    fileprivate func suggestion(in row: CSVRow) throws(Diagnostic) -> Suggestion {
        func cell(_ column: SuggestionTable.Column) -> String { text(of: column, in: row).cleaned.onOneLine }
        func list(_ column: SuggestionTable.Column) -> [String] { Suggestion.words(in: text(of: column, in: row)) }
        var suggestion = Suggestion(key: key(of: row))
        guard Suggestion.isKey(suggestion.key) else {
            throw row.damage("this row has no key in the column \"picture\"")
        }
        guard row.cells.allSatisfy({ $0.column < header.width }) else {
            throw row.damage("this row has a cell in a column with no name")
        }
        if !cell(.accepted).isEmpty {
            suggestion.verdict = boolean(cell(.accepted), inTable: true)
            guard suggestion.verdict != nil else { throw row.damage("\"accepted\" must be yes, no or empty") }
        }
        for name in list(.done) {
            guard let step = Suggestion.Step(rawValue: name.folded) else {
                throw row.damage("\"done\" can only list words and sentence")
            }
            suggestion.done.insert(step)
        }
        suggestion.file = cell(.file)
        suggestion.sureWords = list(.mayShow)
        suggestion.likelyWords = list(.search)
        suggestion.sentence = cell(.sentence)
        return suggestion
    }
}

extension CSVRow {
    func damage(_ cause: String, remedy: String = "mend the row, or delete it") -> Diagnostic {
        Diagnostic(.error, at: SourceLocation(file: SuggestionTable.fileName, line: line), cause, remedy: remedy)
    }
}
