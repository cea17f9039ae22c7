/// The rendered bytes. Lines of a template are indented; lines inside a value are not.
struct Output {
    private(set) var bytes: [UInt8] = []
    var indentation: [UInt8] = []
    private var isAtLineStart = true

    mutating func write(line: [UInt8]) {
        indent()
        line.withUnsafeBufferPointer { bytes.append(contentsOf: $0) }
        isAtLineStart = line.last == .newline
    }

    mutating func write(_ text: String, isEscaped: Bool) {
        indent()
        var text = text
        text.withUTF8 { isEscaped ? escape($0) : bytes.append(contentsOf: $0) }
    }

    private mutating func indent() {
        if isAtLineStart, !indentation.isEmpty { bytes += indentation }
        isAtLineStart = false
    }

    /// Safe in HTML and XML, as text or in an attribute with either quote. What XML forbids is dropped.
    private mutating func escape(_ text: UnsafeBufferPointer<UInt8>) {
        var copied = 0
        for index in text.indices where Self.mayNeedEscaping(text[index]) {
            let entity: StaticString
            var length = 1
            switch text[index] {
            case UInt8(ascii: "&"): entity = "&amp;"
            case UInt8(ascii: "<"): entity = "&lt;"
            case UInt8(ascii: ">"): entity = "&gt;"
            case UInt8(ascii: "\""): entity = "&quot;"
            case UInt8(ascii: "'"): entity = "&#39;"
            case 0...8, 11, 12, 14...31: entity = ""
            case 0xEF where text[index + 1] == 0xBF && text[index + 2] >= 0xBE:  // U+FFFE and U+FFFF
                (entity, length) = ("", 3)
            default: continue
            }
            bytes.append(contentsOf: UnsafeBufferPointer(rebasing: text[copied..<index]))
            entity.withUTF8Buffer { bytes.append(contentsOf: $0) }
            copied = index + length
        }
        bytes.append(contentsOf: UnsafeBufferPointer(rebasing: text[copied...]))
    }

    /// Passes over letters, and the digits and signs of addresses, without the jump that the switch takes.
    private static func mayNeedEscaping(_ byte: UInt8) -> Bool {
        byte < UInt8(ascii: "(") || byte == UInt8(ascii: "<") || byte == UInt8(ascii: ">") || byte == 0xEF
    }
}
