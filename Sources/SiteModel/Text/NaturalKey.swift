import Foundation

/// Orders names as people do, the same in every locale: 2 before 10, blind to case and accents.
struct NaturalKey: Comparable {
    private var bytes: [UInt8] = []

    init(_ name: String) {
        var plain = name
        if !name.isASCII {
            let letters = name.lowercased().decomposedStringWithCanonicalMapping.unicodeScalars
            plain = String(String.UnicodeScalarView(letters.filter { !(0x300...0x36f).contains($0.value) }))
        }
        bytes.reserveCapacity(2 * name.utf8.count + 8)
        var lengthIndex: Int?
        for byte in plain.utf8 {
            guard byte.isDigit else {
                lengthIndex = nil
                // A dot sorts first, so that a.jpg comes before a-2.jpg.
                bytes.append(byte == UInt8(ascii: ".") ? 1 : byte.isLetter ? byte | 0x20 : byte)
                continue
            }
            // A number is its count of digits, then the digits, less leading zeros.
            let index = lengthIndex ?? bytes.count + 1
            if lengthIndex == nil {
                bytes.append(0x30)
                bytes.append(0)
            }
            lengthIndex = index
            if byte == 0x30, bytes[index] == 0 { continue }
            bytes[index] = min(bytes[index], 254) + 1
            bytes.append(byte)
        }
        bytes.append(0)
        bytes.append(contentsOf: name.utf8)
    }

    static func < (a: NaturalKey, b: NaturalKey) -> Bool {
        let order = memcmp(a.bytes, b.bytes, min(a.bytes.count, b.bytes.count))
        return order == 0 ? a.bytes.count < b.bytes.count : order < 0
    }
}

extension Array {
    /// A stable sort that works out each key once. Elements without a key come last, in either direction.
    func sorted<Key: Comparable>(reversed: Bool = false, on key: (Element) -> Key?) -> [Element] {
        let keys = map(key)
        let places = indices.filter { keys[$0] != nil }
        let known = keys.compactMap { $0 }
        let order = known.indices.sorted { reversed ? known[$1] < known[$0] : known[$0] < known[$1] }
        return order.map { self[places[$0]] } + indices.filter { keys[$0] == nil }.map { self[$0] }
    }
}
