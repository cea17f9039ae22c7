import SiteModel

/// The rows and the cells of a CSV or TSV file, as they are written.
struct TableText {
    /// With those of East Asian keyboards, which some spreadsheets also take.
    private static let startsOfFormulas = "=+-@＝＋－＠".unicodeScalars

    let lines: Lines
    let delimiter: UInt8
    let header: CSVRow

    /// Without its line end. The parser tells only of the cells that hold something.
    func range(of row: CSVRow) -> Range<Int> {
        let (first, last) = (row.cells[0].bytes, row.cells[row.cells.count - 1].bytes)
        return lines.start(ofLineAt: first.lowerBound)..<lines.end(ofLineAt: last.upperBound)
    }

    /// A row with new texts in some columns, and the other cells as they were. Nil stands for a new row.
    func line(_ row: CSVRow?, with texts: [Int: String]) -> [UInt8] {
        var cells = row.map(cells(of:)) ?? []
        cells += Array(repeating: [], count: max(0, header.width - cells.count))
        for (column, text) in texts { cells[column] = text.isEmpty ? [] : cell(text, replacing: cells[column]) }
        return Array(cells.joined(separator: [delimiter]))
    }

    /// A cell as it is written. It has quotes where it needs them, or where the old cell or the whole header had them.
    ///
    /// White space before a text keeps a spreadsheet from running it as a formula, and gridsite trims that off.
    /// It is a tab, unless tabs part the cells.
    func cell(_ text: String, replacing old: [UInt8]) -> [UInt8] {
        let quote = UInt8(ascii: "\"")
        var bytes = Array(text.utf8)
        let isNumber = bytes.dropFirst().allSatisfy("0123456789.".utf8.contains) && Double(text) != nil
        if let first = text.unicodeScalars.first, Self.startsOfFormulas.contains(first), !isNumber {
            bytes.insert(delimiter == .tab ? .space : .tab, at: 0)
        }
        let needsQuotes =
            bytes.first?.isBlank == true || bytes.contains { $0 == delimiter || $0 == quote || $0.endsLine }
        let quotesAll = header.cells.allSatisfy { lines.has("\"", at: $0.bytes.lowerBound) }
        guard needsQuotes || quotesAll || old.first == quote else { return bytes }
        return [quote] + bytes.flatMap { $0 == quote ? [quote, quote] : [$0] } + [quote]
    }

    /// With the empty ones.
    private func cells(of row: CSVRow) -> [[UInt8]] {
        var cells: [[UInt8]] = [[]]
        for offset in range(of: row) {
            let isSeparator = lines.bytes[offset] == delimiter && !row.cells.contains { $0.bytes.contains(offset) }
            if isSeparator { cells.append([]) } else { cells[cells.count - 1].append(lines.bytes[offset]) }
        }
        return cells
    }
}
