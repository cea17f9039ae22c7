extension MarkdownFile {
    /// The `Key: value` lines at the top, if one of them shows that they are no prose ("Note: it rained").
    static func sigalHeader(startingWith first: String, _ lines: inout Lines) -> [Node.Entry]? {
        guard let opening = keyAndValue(first) else { return nil }
        var pairs = [(key: opening.key, value: opening.value, line: lines.number)]
        var ahead = lines
        while pairs.count < 1000, let line = ahead.next(), !line.isEmpty {
            if let pair = keyAndValue(line) {
                pairs.append((pair.key, pair.value, ahead.number))
            } else if line.hasPrefix("    ") {
                pairs[pairs.count - 1].value += " " + line.trimmed
            } else {
                break
            }
            lines = ahead
        }
        let isHeader = pairs.contains { key, value, _ in
            ["title", "thumbnail", "date", "author", "sort", "order"].contains(key.folded)
                || (boolean(value) != nil && HidingKey.resembled(by: normalizedKey(key)) != nil)
        }
        guard isHeader else { return nil }
        return pairs.map {
            Node.Entry(
                key: $0.key, line: $0.line, value: Node($0.value.isEmpty ? .null : .text($0.value), line: $0.line))
        }
    }

    private static func keyAndValue(_ line: String) -> (key: String, value: String)? {
        let rest = line.utf8.drop { $0 == 32 }
        let key = rest.prefix { $0.isLetter || $0.isDigit || $0 == 0x2d || $0 == 0x5f }
        guard line.utf8.count - rest.count < 4, !key.isEmpty, rest.dropFirst(key.count).first == 0x3a else {
            return nil
        }
        return (
            String(decoding: key, as: UTF8.self), String(decoding: rest.dropFirst(key.count + 1), as: UTF8.self).trimmed
        )
    }
}
