extension SigalAdapter {
    private static let longestHeader = 1000
    /// Keys that no sentence of prose starts with.
    private static let tellingKeys = ["title", "thumbnail", "date", "author", "sort", "order"]

    /// The `Key: value` lines at the top of a file.
    ///
    /// Without sigal's settings, one of them must show that they are no prose ("Note: it rained").
    func header(startingWith first: String, _ lines: inout MarkdownFile.Lines) -> [Node.Entry]? {
        guard let opening = Self.keyAndValue(first) else { return nil }
        func bytes(of line: String, in lines: MarkdownFile.Lines) -> Range<Int> {
            let value = line.utf8.drop { $0 != UInt8(ascii: ":") }.dropFirst().drop { $0 == 32 || $0 == 9 }
            return lines.lineEnd - value.count..<lines.lineEnd
        }
        var pairs = [(key: opening.key, value: opening.value, line: lines.number, bytes: bytes(of: first, in: lines))]
        var ahead = lines
        while pairs.count < Self.longestHeader, let line = ahead.next(), !line.isEmpty {
            if let pair = Self.keyAndValue(line) {
                pairs.append((pair.key, pair.value, ahead.number, bytes(of: line, in: ahead)))
            } else if line.hasPrefix("    ") {
                pairs[pairs.count - 1].value += " " + line.trimmed
                pairs[pairs.count - 1].bytes = pairs[pairs.count - 1].bytes.lowerBound..<ahead.lineEnd
            } else {
                break
            }
            lines = ahead
        }
        guard hasSettings || pairs.contains(where: { Self.isTelling($0.key, $0.value) }) else { return nil }
        return pairs.map { key, value, line, bytes in
            Node.Entry(
                key: key, line: line, value: Node(value.isEmpty ? .null : .text(value), line: line, bytes: bytes))
        }
    }

    private static func isTelling(_ key: String, _ value: String) -> Bool {
        if tellingKeys.contains(key.folded) { return true }
        return boolean(value) != nil && Wish(key: key, value: .yes, in: .text) != nil
    }

    private static func keyAndValue(_ line: String) -> (key: String, value: String)? {
        let rest = line.utf8.drop { $0 == UInt8(ascii: " ") }
        let key = rest.prefix { $0.isLetter || $0.isDigit || "-_".utf8.contains($0) }
        let indent = line.utf8.count - rest.count
        guard indent < 4, !key.isEmpty, rest.dropFirst(key.count).first == UInt8(ascii: ":") else { return nil }
        let value = String(decoding: rest.dropFirst(key.count + 1), as: UTF8.self).trimmed
        // A web address at the start of the text is no key.
        guard !value.hasPrefix("//") || !key.lazy.map({ $0 | 0x20 }).starts(with: "http".utf8) else { return nil }
        return (String(decoding: key, as: UTF8.self), value)
    }
}
