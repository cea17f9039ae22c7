/// The chunks of a PNG that may hold a position. libvips reads none that follows the pixels, and
/// no EXIF that is written as text.
struct PNGChunks {
    private let file: any ByteSource

    /// Of a chunk, also once it is inflated.
    private static let longestChunk = 1 << 24

    init(_ file: any ByteSource) {
        self.file = file
    }

    /// After the signature, each chunk is a length, a type, a body and a checksum.
    var position: PositionFinding {
        var finding = PositionFinding.absent
        var offset = 8
        while finding != .present, let head = file.part(at: offset, count: 8) {
            guard let length = head.number(at: 0, width: 4), !head.has("IEND", at: 4) else { break }
            let type = String(decoding: head.suffix(4), as: UTF8.self)
            if ["eXIf", "exIf", "tEXt", "zTXt", "iTXt"].contains(type) {
                finding = finding.or(position(inChunk: type, at: offset + 8, length: length))
            }
            offset += length + 12
        }
        return finding
    }

    private func position(inChunk type: String, at offset: Int, length: Int) -> PositionFinding {
        let unreadable = PositionFinding.unreadable("a chunk of its metadata is damaged or too large")
        guard length <= Self.longestChunk, let body = file.part(at: offset, count: length) else { return unreadable }
        if type.lowercased() == "exif" { return PositionFinding(isPresent: Exif(body)?.carriesPosition == true) }

        let keyword = body.prefix { $0 != 0 }
        guard let text = Self.text(in: body.dropFirst(keyword.count + 1), type: type) else { return unreadable }
        return PositionFinding(isPresent: Self.hasPosition(text, keyword: keyword))
    }

    /// From what follows the keyword. Nil if it cannot be inflated.
    private static func text(in rest: Bytes, type: String) -> Bytes? {
        switch type {
        case "zTXt":
            return inflated(rest.dropFirst(), limit: longestChunk)
        case "iTXt":
            // A flag and a method, then a language and a translated keyword that each end in a zero.
            let isCompressed = rest.first == 1
            let fields = rest.dropFirst(2).split(separator: 0, maxSplits: 2, omittingEmptySubsequences: false)
            guard fields.count == 3 else { return nil }
            return isCompressed ? inflated(fields[2], limit: longestChunk) : fields[2]
        default:
            return rest
        }
    }

    private static func hasPosition(_ text: Bytes, keyword: Bytes) -> Bool {
        // ImageMagick writes each EXIF tag as a chunk of its own: "64/1, 4/1, 12/1".
        if keyword.elementsEqual("exif:GPSLatitude".utf8) {
            return text.split(separator: UInt8(ascii: ",")).contains(where: WrittenPosition.isCoordinate)
        }
        let block = keyword.has("Raw profile type ") ? rawProfile(in: text) : text
        if let exif = Exif(block) { return exif.carriesPosition }
        if let xmp = try? XMP(block) { return xmp.carriesPosition }
        return WrittenPosition.isInXMP(block) || Geotags.appear(in: String(decoding: block, as: UTF8.self))
    }

    /// A block as ImageMagick, GIMP and digiKam write it: its name, its length, and lines of
    /// hexadecimal digits.
    private static func rawProfile(in text: Bytes) -> Bytes {
        let lines = text.split(separator: UInt8(ascii: "\n")).dropFirst(2)
        let digits = lines.joined().compactMap { Character(Unicode.Scalar($0)).hexDigitValue }
        let bytes = stride(from: 1, to: digits.count, by: 2).map { UInt8(digits[$0 - 1] << 4 | digits[$0]) }
        return bytes[...]
    }
}
