import SiteModel

/// Changing the rows and the columns of a sheet. A row that is not changed keeps its bytes, even beside a new column.
extension Sheet {
    func addingColumns(for rows: [Value]) throws(Refusal) -> Sheet {
        var seen = Set(table.keys.values.joined())
        let missing = rows.flatMap(\.keys).filter { seen.insert($0).inserted }
        guard !missing.isEmpty else { return self }

        let names = missing.map(nameOfNewColumn)
        let added = names.flatMap { [newDelimiter] + text.cell($0, replacing: []) }
        // Sheets that were joined repeat their header.
        let headers = table.rows.filter { $0.cells.count == header.cells.count && $0.texts == header.texts }
        let splices = headers.map { row in
            let end = text.range(of: row).upperBound
            let padding = [UInt8](repeating: newDelimiter, count: max(0, header.width - row.width))
            return Splice(range: end..<end, bytes: padding + added)
        }
        let widened = try Sheet(lines.file(with: lines.bytes(in: lines.all, with: splices)), file: file, reader: reader)
        if let unread = missing.first(where: { widened.column(giving: $0) == nil }) { throw cannotHold(quoted(unread)) }
        guard widened.value == value else { throw cannotHold("another column") }
        return widened
    }

    func bytes(withRows rows: [Value], from origins: [Int?]) -> [UInt8] {
        let old = value.list ?? []
        let ranges = itemRows.map(text.range(of:))
        let placed = zip(rows, origins).map { row, origin -> Blocks.Placed in
            guard let origin else {
                return Blocks.Placed(bytes: line(of: row, replacing: [:], in: nil) + lines.lineEnd)
            }
            let range = ranges[origin]
            let lineEnd = lines.bytes[range.upperBound..<lines.start(ofLineAfter: range.upperBound)]
            var bytes = Array(lines.bytes[range])
            if row != old[origin] { bytes = line(of: row, replacing: old[origin], in: itemRows[origin]) }
            return Blocks.Placed(origin: origin, bytes: bytes + lineEnd)
        }
        var blocks = ranges.map { $0.lowerBound..<lines.start(ofLineAfter: $0.upperBound) }
        if blocks.isEmpty {
            let start = lines.start(ofLineAfter: text.range(of: header).upperBound)
            blocks = [start..<start]
        }
        let splice = Blocks(lines: lines, ranges: blocks).splice(placing: placed)
        return lines.file(with: lines.bytes(in: lines.all, with: [splice]))
    }

    private func line(of row: Value, replacing old: Value, in oldRow: CSVRow?) -> [UInt8] {
        var texts: [Int: String] = [:]
        for key in Set(row.keys + old.keys) where row[key] != old[key] {
            if let column = column(giving: key) { texts[column] = row[key]?.spelling ?? "" }
        }
        return text.line(oldRow, with: texts)
    }

    private var text: TableText { TableText(lines: lines, delimiter: table.delimiter, header: header) }
    private var isTSV: Bool { file.folded.hasSuffix(".tsv") }

    /// A sheet of one column has not shown its separator, and is read as if that were the tab.
    private var newDelimiter: UInt8 {
        guard header.width == 1, !isTSV else { return table.delimiter }
        if lines.bytes.starts(with: "sep=".utf8) { return lines.bytes[4] }
        return lines.bytes.contains(UInt8(ascii: ",")) ? table.delimiter : UInt8(ascii: ",")
    }
}
