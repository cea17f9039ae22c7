import Foundation

/// A key and its value, found in text that was not read as settings.
///
/// The text may be YAML, TOML, JSON, or what an editor has made of one of them.
struct KeyLine {
    /// Without the marks around it.
    let key: String
    /// With the indented lines that follow it.
    private(set) var text: String
    /// False if it has capitals, spaces or a bullet, as the start of a sentence may.
    let isSpeltAsKey: Bool

    private static let longestLine = 200 + Limit.passwordLetters
    private static let marks = CharacterSet(charactersIn: " \t\u{a0}#*_>-+•\\\"'“”„‘’«»{}[],;")
    private static let startsOfSettings = Set(PageKey.names + SourceKey.names)

    var value: WishValue {
        if text.hasPrefix("[") || text.hasPrefix("\n") { return .list([]) }
        if text.hasPrefix("{") { return .map }
        guard !text.isEmpty else { return .missing }
        let withoutComment = text.components(separatedBy: " #")[0]
        return WishValue(withoutComment.trimmingCharacters(in: Self.marks))
    }

    /// Those of one line. JSON has several, and so has front matter whose lines an editor has joined.
    static func all(in line: String) -> [KeyLine] {
        guard line.utf8.contains(where: { $0 == 0x3a || $0 == 0x3d || $0 == 0xef }) else { return [] }
        // Backticks mark a line as an example.
        guard !line.trimmed.hasPrefix("`") else { return [] }
        let pieces = line.unicodeScalars.split(omittingEmptySubsequences: false) { ":=：".unicodeScalars.contains($0) }
            .map(String.init)
        guard pieces.count > 1 else { return [] }
        let first = KeyLine(start: pieces[0], text: pieces[1...].joined(separator: ":"))
        let isJSON = pieces[0].trimmed.hasPrefix("{") || pieces[0].trimmed.hasPrefix("[{")
        let hasSeveral = isJSON || (pieces.count > 2 && startsOfSettings.contains(first.key))
        guard hasSeveral else { return line.utf8.count <= longestLine ? [first] : [] }

        // Each piece between two colons holds a value, and then the next key.
        let halves = pieces.dropLast().map(splittingOffLastWord) + [(rest: pieces[pieces.count - 1], lastWord: "")]
        return zip(halves, halves.dropFirst()).map { KeyLine(start: $0.lastWord, text: $1.rest) }
    }

    /// Adds a line that is indented below it.
    mutating func append(_ line: String) { text += "\n" + line.trimmed }

    private init(start: String, text: String) {
        key = start.trimmingCharacters(in: Self.marks)
        self.text = text.trimmed
        let hasBullet = start.trimmed.first.map("-+*>#•".contains) == true
        isSpeltAsKey = !hasBullet && !key.contains(" ") && key == key.folded
    }

    private static func splittingOffLastWord(of piece: String) -> (rest: String, lastWord: String) {
        let trimmed = piece.trimmed
        guard let gap = trimmed.lastIndex(where: " ,{".contains) else { return ("", trimmed) }
        return (String(trimmed[...gap]), String(trimmed[trimmed.index(after: gap)...]))
    }
}

extension KeyLine {
    /// Those of a whole text, each with its line, counted from 1. A line that starts with `#` is a comment.
    static func all(inFile text: String) -> [(line: Int, pair: KeyLine)] {
        var found: [(line: Int, pair: KeyLine)] = []
        var open: Int?
        var lines = MarkdownFile.Lines(rest: Substring(text.withUnixLineEnds).utf8)
        while let line = lines.next() {
            guard !line.trimmed.hasPrefix("#") else { continue }
            let isBelow = line.hasPrefix(" ") || line.hasPrefix("- ")
            if isBelow, let open { found[open].pair.append(line) }
            let pairs = all(in: line)
            if !isBelow { open = pairs.count == 1 && pairs[0].text.isEmpty ? found.count : nil }
            found += pairs.map { (lines.number, $0) }
        }
        return found
    }
}
