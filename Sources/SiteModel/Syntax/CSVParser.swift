import CCsv

package struct CSVRow {
    package struct Cell {
        package var column: Int
        package var text: String
        /// Between its separators, with any quotes. Empty in a workbook.
        package var bytes: Range<Int>
    }

    /// Where it starts: a cell may hold line breaks.
    package var line: Int
    /// Those that are not empty.
    package var cells: [Cell] = []
    /// Counting the empty ones.
    package var width = 0
}

/// Splits text into rows through libcsv. Empty rows are left out.
final class CSVParser {
    private(set) var rows: [CSVRow] = []
    /// What ended the parse early. The rows before it are there.
    private(set) var failure: Diagnostic?
    private var row = CSVRow(line: 1)
    private var values = 0
    /// Where the cell that is being read starts, and where it would end.
    private var cell = (start: 0, end: 0)

    init(_ text: some Collection<UInt8>, delimiter: UInt8, file: String) {
        var parser = csv_parser()
        let strict = UInt8(CSV_STRICT | CSV_STRICT_FINI)
        csv_init(&parser, strict)
        defer { csv_free(&parser) }
        csv_set_delim(&parser, delimiter)
        csv_set_blk_size(&parser, 1 << 16)
        let context = Unmanaged.passUnretained(self).toOpaque()
        let bytes = Array(text)
        func feed(_ range: Range<Int>) -> Int {
            range.lowerBound
                + bytes[range].withUnsafeBytes {
                    csv_parse(&parser, $0.baseAddress, $0.count, endCell, endRow, context)
                }
        }
        func fail(_ cause: String) {
            failure = Diagnostic(
                .error, at: SourceLocation(file: file, line: row.line), cause,
                remedy: "put the whole cell in quotes, and double each quote within it")
        }

        // It is fed up to each separator, since libcsv counts neither lines nor bytes.
        var (start, line) = (0, 1)
        while start < bytes.count {
            cell.end = bytes[start...].firstIndex { $0 == delimiter || $0 == 10 || $0 == 13 } ?? bytes.count
            let end = min(cell.end + 1, bytes.count)
            if parser.pstate == 0 { (row.line, cell.start) = (line, start) }
            start = feed(start..<end)
            while start < end {
                // A quote within a bare cell is just a character. After a quoted cell, it could swallow whole rows.
                guard parser.quoted == 0, csv_error(&parser) == CSV_EPARSE else {
                    fail("a cell in this row goes on after its closing quote")
                    return
                }
                csv_set_opts(&parser, 0)
                start = feed(start..<start + 1)
                csv_set_opts(&parser, strict)
                start = feed(start..<end)
            }
            if values > Limit.values {
                failure = Limit.tooManyValues(at: SourceLocation(file: file, line: line))
                return
            }
            if bytes.endsLine(at: end - 1) { line += 1 }
        }
        cell.end = bytes.count
        if csv_fini(&parser, endCell, endRow, context) != 0 { fail("a quote in this row is never closed") }
    }

    fileprivate func add(_ text: UnsafeRawBufferPointer) {
        let (column, bytes) = (row.width, min(cell.start, cell.end)..<cell.end)
        row.width += 1
        cell.start = cell.end + 1
        guard !text.isEmpty else { return }
        // With its column's name, as in the other formats.
        values += 2
        guard values <= Limit.values else { return }
        row.cells.append(CSVRow.Cell(column: column, text: String(decoding: text, as: UTF8.self), bytes: bytes))
    }

    fileprivate func finishRow() {
        if !row.cells.isEmpty { rows.append(row) }
        row = CSVRow(line: row.line)
    }
}

private func endCell(_ bytes: UnsafeMutableRawPointer?, _ count: Int, _ context: UnsafeMutableRawPointer?) {
    guard let context else { return }
    Unmanaged<CSVParser>.fromOpaque(context).takeUnretainedValue().add(
        UnsafeRawBufferPointer(start: bytes, count: count))
}

private func endRow(_ terminator: Int32, _ context: UnsafeMutableRawPointer?) {
    guard let context else { return }
    Unmanaged<CSVParser>.fromOpaque(context).takeUnretainedValue().finishRow()
}
