/// The first few UTF-16 units of a text, which sort as JavaScript's strings do. See `keyAt` of scripts/search/terms.js.
struct SuffixKey: Comparable, Sendable {
    /// In Latin letters. A sign of Chinese, Japanese or Korean says more, and counts twice.
    ///
    /// Few words are longer. One that is, is looked up in overlapping pieces.
    static let capacity = 16
    private static let firstWideUnit: UInt16 = 0x2e80

    /// Eight units in each, from the highest bits; 0 after the end.
    private var head: UInt128 = 0
    private var tail: UInt128 = 0

    init(_ units: some Sequence<UInt16>) {
        var width = 0
        for (index, unit) in units.enumerated() {
            guard width < Self.capacity else { break }
            width += unit >= Self.firstWideUnit ? 2 : 1
            if index < 8 {
                head |= UInt128(unit) << Self.shift(index)
            } else {
                tail |= UInt128(unit) << Self.shift(index)
            }
        }
    }

    /// 0 after its end.
    subscript(index: Int) -> UInt16 {
        index < Self.capacity ? UInt16(truncatingIfNeeded: (index < 8 ? head : tail) >> Self.shift(index)) : 0
    }

    func prefix(_ length: Int) -> SuffixKey { SuffixKey((0..<length).lazy.map { self[$0] }) }

    /// As it reads within a JSON string. A key may begin or end in the middle of a surrogate pair.
    func append(to bytes: inout [UInt8]) {
        for index in 0..<Self.capacity {
            let unit = self[index]
            guard unit != 0 else { return }
            if let scalar = Unicode.Scalar(unit), scalar != "\"", scalar != "\\" {
                bytes += scalar.utf8
            } else {
                bytes += ("\\u" + String(Int(unit) | 1 << 16, radix: 16).dropFirst()).utf8
            }
        }
    }

    var quoted: [UInt8] {
        var bytes = [UInt8(ascii: "\"")]
        append(to: &bytes)
        return bytes + [UInt8(ascii: "\"")]
    }

    static func < (left: SuffixKey, right: SuffixKey) -> Bool {
        left.head != right.head ? left.head < right.head : left.tail < right.tail
    }

    private static func shift(_ index: Int) -> UInt128 { UInt128(112 - 16 * (index & 7)) }
}
