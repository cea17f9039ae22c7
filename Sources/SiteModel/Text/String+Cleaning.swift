import Foundation

extension String {
    var isASCII: Bool { utf8.allSatisfy { $0 < 0x80 } }

    /// In NFC.
    var composed: String { isASCII ? self : precomposedStringWithCanonicalMapping }

    /// In lower case, for comparing names. Strings already compare equal across NFC and NFD.
    package var folded: String {
        guard isASCII else { return lowercased() }
        guard utf8.contains(where: { (0x41...0x5a).contains($0) }) else { return self }
        return String(unsafeUninitializedCapacity: utf8.count) { buffer in
            for (index, byte) in utf8.enumerated() { buffer[index] = (0x41...0x5a).contains(byte) ? byte | 0x20 : byte }
            return utf8.count
        }
    }

    package var trimmed: String {
        guard let first = utf8.first, let last = utf8.last else { return self }
        if (0x21..<0x80).contains(first), (0x21..<0x80).contains(last) { return self }
        // The parts of a list mostly start with one space.
        if first == 0x20, (0x21..<0x80).contains(utf8.dropFirst().first ?? 0) {
            return String(Substring(utf8.dropFirst())).trimmed
        }
        return trimmingCharacters(in: .whitespacesAndNewlines)
    }

    /// As it should be published: in NFC, with LF for line ends, and with no other control character but the tab.
    package var cleaned: String {
        if utf8.allSatisfy({ (0x20..<0x7f).contains($0) || $0 == 10 }) { return self }
        let scalars = withUnixLineEnds.unicodeScalars.filter { scalar in
            switch scalar.value {
            case 9, 10: true
            case 0..<0x20, 0x7f...0x9f, 0xfffe...0xffff: false
            default: true
            }
        }
        return String(scalars).composed
    }

    /// With each run of spaces and line breaks as one space. Pasted text often has no-break spaces, which count too.
    package var onOneLine: String {
        var previous: UInt8 = 0x20
        let isTidy = utf8.allSatisfy { byte in
            defer { previous = byte }
            return byte == 0x20 ? previous != 0x20 : byte > 0x20 && byte != 0xa0
        }
        if isTidy, previous != 0x20 { return self }
        let bytes = (utf8.contains(0xa0) ? replacingOccurrences(of: "\u{a0}", with: " ") : self).utf8
        return String(decoding: Array(bytes.split { $0 <= 0x20 }.joined(separator: [0x20])), as: UTF8.self)
    }

    var withoutQuotationMarks: String { trimmingCharacters(in: CharacterSet(charactersIn: "\"'`“”„‘’‚«»‹›「」 ")) }

    /// With CRLF and CR as LF.
    package var withUnixLineEnds: String {
        guard utf8.contains(13) else { return self }
        var bytes: [UInt8] = []
        var previous: UInt8 = 0
        for byte in utf8 {
            if byte != 10 || previous != 13 { bytes.append(byte == 13 ? 10 : byte) }
            previous = byte
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    /// The parts between any of some ASCII characters, less empty ones. Unlike `split`, it also finds a separator that
    /// a combining mark follows.
    func parts(between separators: String) -> [String] {
        var (text, separators) = (self, separators)
        return separators.withUTF8 { marks in
            text.withUTF8 { bytes in
                bytes.split(whereSeparator: marks.contains).map { String(decoding: $0, as: UTF8.self) }
            }
        }
    }

    /// In a list that has a semicolon or a bar, a comma is part of a name: `Hartley, John; Wood`.
    package var hasStrongSeparator: Bool { utf8.contains { $0 == UInt8(ascii: ";") || $0 == UInt8(ascii: "|") } }

    /// Whether this path is `folder` or lies below it.
    func isWithin(_ folder: String) -> Bool {
        utf8.starts(with: folder.utf8) && (folder == "/" || (utf8.dropFirst(folder.utf8.count).first ?? 0x2f) == 0x2f)
    }

    /// The folders above this absolute path, from the nearest, less the root.
    var foldersAbove: [String] {
        utf8.indices.dropFirst().reversed().filter { utf8[$0] == 0x2f }.map {
            String(decoding: utf8[..<$0], as: UTF8.self)
        }
    }
}

extension UInt8 {
    var isDigit: Bool { (0x30...0x39).contains(self) }
    var isLetter: Bool { (0x61...0x7a).contains(self | 0x20) }
}

extension [UInt8] {
    /// Whether this byte is an LF, or a CR that no LF follows.
    func endsLine(at index: Int) -> Bool {
        self[index] == 10 || (self[index] == 13 && (index + 1 == count || self[index + 1] != 10))
    }
}
