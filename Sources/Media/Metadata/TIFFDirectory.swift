/// A table of tags in a TIFF structure, which is what EXIF is. Whatever points outside the bytes is absent.
struct TIFFDirectory {
    private let bytes: Bytes
    private let isBigEndian: Bool
    private let offset: Int

    /// The first directory.
    init?(_ bytes: Bytes) {
        let isBigEndian = bytes.has("MM\0*")
        guard isBigEndian || bytes.has("II*\0"), let offset = bytes.number(at: 4, width: 4, isBigEndian: isBigEndian)
        else { return nil }
        self.init(bytes: bytes, isBigEndian: isBigEndian, offset: offset)
    }

    private init(bytes: Bytes, isBigEndian: Bool, offset: Int) {
        (self.bytes, self.isBigEndian, self.offset) = (bytes, isBigEndian, offset)
    }

    func directory(_ tag: Int) -> TIFFDirectory? {
        integer(tag).map { TIFFDirectory(bytes: bytes, isBigEndian: isBigEndian, offset: $0) }
    }

    func data(_ tag: Int) -> Bytes? { entry(tag)?.value }

    func text(_ tag: Int) -> String? { data(tag).map { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) } }

    /// The first, if the tag has several.
    func integer(_ tag: Int) -> Int? { number(tag).flatMap { UInt32(exactly: $0) }.map { Int($0) } }

    /// Of whichever numeric type the writer chose. Nil for `0/0`, which cameras write for what they do not know.
    func number(_ tag: Int) -> Double? {
        guard let (type, value) = entry(tag) else { return nil }
        let words = [0, 4].compactMap { value.number(at: $0, width: min(type.width, 4), isBigEndian: isBigEndian) }
        guard words.count >= (type.width == 8 ? 2 : 1) else { return nil }
        switch type {
        case .text, .undefined: return nil
        case .byte, .short, .long, .signedByte, .signedShort, .signedLong, .directory: return Double(words[0])
        case .fraction, .signedFraction: return words[1] == 0 ? nil : Double(words[0]) / Double(words[1])
        case .float: return Double(Float(bitPattern: UInt32(words[0])))
        case .double:
            return Double(bitPattern: UInt64(words[isBigEndian ? 0 : 1]) << 32 | UInt64(words[isBigEndian ? 1 : 0]))
        }
    }

    /// Numbered as TIFF numbers them. Signs are ignored.
    private enum ValueType: Int {
        case byte = 1
        case text, short, long, fraction, signedByte, undefined, signedShort, signedLong, signedFraction
        case float, double, directory

        var width: Int {
            switch self {
            case .byte, .text, .signedByte, .undefined: 1
            case .short, .signedShort: 2
            case .long, .signedLong, .float, .directory: 4
            case .fraction, .signedFraction, .double: 8
            }
        }
    }

    private func entry(_ tag: Int) -> (type: ValueType, value: Bytes)? {
        func field(_ place: Int, _ width: Int) -> Int? {
            bytes.number(at: place, width: width, isBigEndian: isBigEndian)
        }
        let places = stride(from: offset + 2, to: offset + 2 + 12 * (field(offset, 2) ?? 0), by: 12)
        guard let place = places.first(where: { field($0, 2) == tag }),
            let type = field(place + 2, 2).flatMap(ValueType.init),
            let count = field(place + 4, 4), let pointer = field(place + 8, 4)
        else { return nil }
        let length = type.width * count
        return bytes.part(at: length <= 4 ? place + 8 : pointer, count: length).map { (type, $0) }
    }
}
