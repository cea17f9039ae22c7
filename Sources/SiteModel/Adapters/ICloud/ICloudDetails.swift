/// What the tables in Apple's copy of an iCloud library say of one folder: `Photo Details.csv`,
/// `Photo Details-1.csv` and so on, and the album `Hidden.csv`.
struct ICloudDetails: Sendable {
    struct Row {
        /// The picture's file, which may be in another part of the export.
        var name: String
        /// Why Photos did not show it among the others.
        var mark: PassedOver?
    }

    /// The folder that the export has for deleted photos, in lower case.
    static let trashFolder = "recently deleted"
    /// How Apple starts the names of the tables, in lower case.
    static let tableStem = "photo details"
    private static let nameColumn = "imgname"

    private(set) var files: [ListedFile] = []
    private(set) var rows: [Row] = []

    init(in folder: Listing, reporter: Reporter) {
        guard folder.isShown else { return }
        for file in folder.files(where: { $0.fileExtension == "csv" && $0.kind == .other }) {
            let text = file.roughText ?? ""
            if file.stem == "hidden", let names = Self.names(inAlbum: text) {
                files.append(file)
                rows += names.map { Row(name: $0, mark: .hiddenInICloud) }
                continue
            }
            guard Self.isTable(file, holding: text) else { continue }
            files.append(file)
            if let read = Self.rows(in: text) {
                rows += read
            } else if !file.isIgnored {
                reporter.error(
                    at: file.location, "this table of iCloud cannot be read, and may say that photos are hidden",
                    remedy: "unpack it again, or delete this file to publish them all")
            }
        }
    }

    /// Nil unless the text is one column of pictures' names.
    private static func names(inAlbum text: String) -> [String]? {
        let rows = CSVParser(text.utf8, delimiter: UInt8(ascii: ","), file: "").rows
        guard let header = rows.first, header.cells.map(\.text.folded) == [nameColumn] else { return nil }
        return rows.dropFirst().compactMap(\.cells.first?.text)
    }

    /// It is known by its columns. Only a file that has lost them is known by the name that Apple gives it.
    private static func isTable(_ file: ListedFile, holding text: String) -> Bool {
        let header = fromHeader(text).prefix { !$0.isNewline }.lowercased()
        if [nameColumn, "hidden", "deleted"].allSatisfy({ header.contains($0) }) { return true }
        let isDamaged = header.isEmpty || header.contains(nameColumn) || header.contains("\0")
        return isDamaged && file.stem.hasPrefix(tableStem)
    }

    /// A spreadsheet may have put a title or a `sep=` line above the names of the columns.
    private static func fromHeader(_ text: String) -> Substring {
        let lines = text.prefix(1 << 16).split(whereSeparator: \.isNewline)
        return text[(lines.first { $0.lowercased().contains(nameColumn) }?.startIndex ?? text.startIndex)...]
    }

    /// Nil if the table is damaged. A spreadsheet may have saved it again with another separator.
    private static func rows(in whole: String) -> [Row]? {
        let text = fromHeader(whole)
        guard let delimiter = text.utf8.first(where: ",;\t".utf8.contains) else { return nil }
        let parser = CSVParser(text.utf8, delimiter: delimiter, file: "")
        guard parser.failure == nil, let header = parser.rows.first else { return nil }
        func column(_ name: String) -> Int? { header.cells.first { $0.text.folded == name }?.column }
        guard let name = column(nameColumn), let hidden = column("hidden"), let deleted = column("deleted"),
            parser.rows.allSatisfy({ $0.width > max(hidden, deleted) })
        else { return nil }

        return parser.rows.dropFirst().map { row in
            func cell(_ column: Int) -> String { row.cells.first { $0.column == column }?.text ?? "" }
            func isSet(_ column: Int) -> Bool { !["no", "false", "0", ""].contains(cell(column).folded) }
            if isSet(deleted) { return Row(name: cell(name), mark: .trashed) }
            return Row(name: cell(name), mark: isSet(hidden) ? .hiddenInICloud : nil)
        }
    }
}
