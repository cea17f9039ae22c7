/// The table in which a workbook keeps each of its texts once.
final class SharedTexts: XMLReader {
    private(set) var all: [String] = []
    private var runs = TextRuns()

    func open(_ name: String, _ attributes: [String: String]) { runs.open(name) }

    func close(_ name: String, text: String) throws(WorkbookProblem) {
        runs.close(name, text: text)
        guard name == "si" else { return }
        guard all.count < Limit.values else { throw .tooManyValues }
        all.append(runs.take())
    }
}

/// Joins the parts of a text that differ in their looks.
struct TextRuns {
    private var joined = ""
    /// Japanese text carries its pronunciation, which is no part of it.
    private var isInPronunciation = false

    mutating func open(_ name: String) {
        if name == "rPh" { isInPronunciation = true }
    }

    mutating func close(_ name: String, text: String) {
        if name == "rPh" { isInPronunciation = false }
        if name == "t", !isInPronunciation { joined += text }
    }

    mutating func take() -> String {
        defer { joined = "" }
        return Self.unescaped(joined)
    }

    /// What XML cannot hold is written as `_x000D_`.
    static func unescaped(_ text: String) -> String {
        guard text.utf8.contains(UInt8(ascii: "_")), text.contains("_x") else { return text }
        return text.replacing(#/_x([0-9A-Fa-f]{4})_/#) { match in
            UInt32(match.1, radix: 16).flatMap(Unicode.Scalar.init).map(String.init) ?? String(match.0)
        }
    }
}
