import SiteModel

/// Turns values into the texts of cells.
struct CellSpelling {
    private let sheet: Sheet
    /// By key, what its column has between the elements of a list.
    private var separators: [String: String] = [:]

    init(of sheet: Sheet) {
        self.sheet = sheet
    }

    mutating func texts(of row: Value) throws(Refusal) -> Value {
        var entries = row.entries ?? []
        for (index, entry) in entries.enumerated() {
            let text = entry.value.list.map { joined($0, under: entry.key) } ?? entry.value.spelling?.trimmed
            guard let text, !text.isEmpty else { throw sheet.cannotHold("that value of \(quoted(entry.key))") }
            entries[index].value = .text(text)
        }
        return .map(entries)
    }

    private mutating func joined(_ list: [Value], under key: String) -> String? {
        let texts = list.compactMap(\.spelling).map(\.trimmed)
        guard texts.count == list.count else { return nil }
        let separator = separators[key] ?? separator(under: key)
        separators[key] = separator
        // A semicolon shows that the comma of a single name parts nothing.
        if separator == "; ", texts.count == 1, texts[0].contains(",") { return texts[0] + ";" }
        return texts.joined(separator: separator)
    }

    /// One semicolon would stop every other cell of its column from being split at commas.
    private func separator(under key: String) -> String {
        let cells = (sheet.value.list ?? []).compactMap { $0[key]?.spelling }
        let usesCommas = cells.contains { $0.contains(",") } && !cells.contains(where: \.hasStrongSeparator)
        return usesCommas ? ", " : "; "
    }
}
