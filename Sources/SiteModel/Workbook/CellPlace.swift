/// Where a cell is in its sheet.
struct CellPlace {
    /// Excel's own.
    static let mostColumns = 16_384
    static let mostRows = 1_048_576

    /// From 0.
    var column: Int
    /// From 1, as a spreadsheet shows it.
    var row: Int

    /// Such as `AB12`.
    var name: String {
        let steps = sequence(first: column) { $0 < 26 ? nil : $0 / 26 - 1 }
        let letters = steps.map { UInt8(ascii: "A") + UInt8($0 % 26) }
        return String(decoding: letters.reversed(), as: UTF8.self) + String(row)
    }
}

extension CellPlace {
    init?(named name: String) {
        let letters = name.utf8.prefix(while: \.isLetter)
        guard (1...3).contains(letters.count), let row = Int(name.dropFirst(letters.count)) else { return nil }
        let column = letters.reduce(0) { 26 * $0 + Int($1 & 0x1f) } - 1
        guard column < Self.mostColumns, (1...Self.mostRows).contains(row) else { return nil }
        self.init(column: column, row: row)
    }
}
