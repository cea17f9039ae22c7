typealias Bytes = ArraySlice<UInt8>

/// Reading by offsets from the start of a slice. The offsets come from files, so each is checked.
extension ArraySlice<UInt8> {
    func part(at offset: Int, count length: Int) -> Bytes? {
        guard offset >= 0, length >= 0, offset <= count, length <= count - offset else { return nil }
        return self[(startIndex + offset)..<(startIndex + offset + length)]
    }

    /// Unsigned, of up to four bytes.
    func number(at offset: Int, width: Int, isBigEndian: Bool = true) -> Int? {
        part(at: offset, count: width).map { bytes in
            isBigEndian ? bytes.reduce(0) { $0 << 8 | Int($1) } : bytes.reversed().reduce(0) { $0 << 8 | Int($1) }
        }
    }

    func has(_ text: String, at offset: Int = 0) -> Bool { dropFirst(offset).starts(with: text.utf8) }

    /// What follows `text`, if the slice starts with it.
    func after(_ text: String) -> Bytes? { has(text) ? dropFirst(text.utf8.count) : nil }
}
