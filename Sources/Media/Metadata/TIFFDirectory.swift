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
    func integer(_ tag: Int) -> Int? {
        entry(tag).flatMap { $0.width <= 4 ? $0.value.number(at: 0, width: $0.width, isBigEndian: isBigEndian) : nil }
    }

    /// Nil for `0/0`, which cameras write for what they do not know.
    func fraction(_ tag: Int) -> Double? {
        guard let (width, value) = entry(tag), width == 8,
            let numerator = value.number(at: 0, width: 4, isBigEndian: isBigEndian),
            let denominator = value.number(at: 4, width: 4, isBigEndian: isBigEndian), denominator != 0
        else { return nil }
        return Double(numerator) / Double(denominator)
    }

    /// The bytes in one value of each TIFF type, by the type's number.
    private static let widths = [1, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4]

    private func entry(_ tag: Int) -> (width: Int, value: Bytes)? {
        func number(_ place: Int, _ width: Int) -> Int? {
            bytes.number(at: place, width: width, isBigEndian: isBigEndian)
        }
        let places = stride(from: offset + 2, to: offset + 2 + 12 * (number(offset, 2) ?? 0), by: 12)
        guard let place = places.first(where: { number($0, 2) == tag }), let type = number(place + 2, 2),
            let count = number(place + 4, 4), let pointer = number(place + 8, 4)
        else { return nil }
        let width = Self.widths.indices.contains(type) ? Self.widths[type] : 1
        return bytes.part(at: width * count <= 4 ? place + 8 : pointer, count: width * count).map { (width, $0) }
    }
}
