extension String {
    /// The text with every character that could steer a terminal, start a line or reorder one written as `\u001b`.
    /// That is JSON's own escape, so JSON keeps its meaning.
    var harmless: String {
        if utf8.allSatisfy({ (0x20..<0x7F).contains($0) }) { return self }
        var result = ""
        for scalar in unicodeScalars {
            switch scalar.value {
            case 0..<0x20, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069:
                result += "\\u" + String(scalar.value | 0x10000, radix: 16).dropFirst()
            default:
                result.unicodeScalars.append(scalar)
            }
        }
        return result
    }
}

/// `1 album`, `2 albums`.
func counted(_ count: Int, _ noun: String) -> String { "\(count) \(noun)\(count == 1 ? "" : "s")" }

extension [String] {
    /// `a`, `a and b`, `a, b and c`.
    var spoken: String {
        guard count > 1, let last else { return joined() }
        return dropLast().joined(separator: ", ") + " and " + last
    }

    /// `a, b, c, d, e and 7 more`.
    var abridged: String {
        let mostNamed = 5
        return (prefix(mostNamed) + (count > mostNamed ? ["\(count - mostNamed) more"] : [])).spoken
    }
}

/// `12 bytes`, `3.4 kB`, `1.0 GB`.
func spoken(byteCount: Int) -> String {
    let units = [("GB", 1_000_000_000), ("MB", 1_000_000), ("kB", 1000)]
    guard let (name, size) = units.first(where: { byteCount >= $0.1 }) else { return counted(byteCount, "byte") }
    return "\(byteCount / size).\(byteCount % size * 10 / size) \(name)"
}

extension Duration {
    /// `38 ms`, `2.4 s`, `3 min 12 s`.
    var spoken: String {
        let milliseconds = Int(self / .milliseconds(1))
        if milliseconds < 1000 { return "\(milliseconds) ms" }
        if milliseconds < 60_000 { return "\(milliseconds / 1000).\(milliseconds % 1000 / 100) s" }
        return "\(milliseconds / 60_000) min \(milliseconds % 60_000 / 1000) s"
    }
}
