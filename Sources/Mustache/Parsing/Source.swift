/// A template's bytes, and the questions about white space that decide whether a tag stands alone.
struct Source {
    let name: String
    let bytes: [UInt8]

    func startsLine(at index: Int) -> Bool { index == 0 || bytes[index - 1] == .newline }

    /// The start of the line, if only blanks come between it and `index`.
    func clearStart(before index: Int) -> Int? {
        let start = bytes[..<index].lastIndex { !$0.isBlank }.map { $0 + 1 } ?? 0
        return startsLine(at: start) ? start : nil
    }

    /// The start of the next line, if only blanks come between `index` and it.
    func clearEnd(after index: Int) -> Int? {
        let end = blanks(at: index).upperBound
        if end == bytes.count { return end }
        if bytes[end] == .newline { return end + 1 }
        return bytes[end...].starts(with: "\r\n".utf8) ? end + 2 : nil
    }

    /// The whole lines around `range`, if nothing else is on them.
    func standaloneLines(around range: Range<Int>) -> Range<Int>? {
        guard let start = clearStart(before: range.lowerBound), let end = clearEnd(after: range.upperBound) else {
            return nil
        }
        return start..<end
    }

    func blanks(at index: Int) -> Range<Int> {
        index..<(bytes[index...].firstIndex { !$0.isBlank } ?? bytes.count)
    }

    func find(_ pattern: [UInt8], from index: Int) -> Int? {
        (index..<bytes.count).first { bytes[$0] == pattern.first && bytes[$0...].starts(with: pattern) }
    }
}

extension UInt8 {
    static var newline: UInt8 { UInt8(ascii: "\n") }

    var isBlank: Bool { self == UInt8(ascii: " ") || self == UInt8(ascii: "\t") }
    var isWhitespace: Bool { isBlank || self == .newline || self == UInt8(ascii: "\r") }
}
