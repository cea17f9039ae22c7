/// The chunks of a PNG. libvips reads none that follows the pixels, and no EXIF that is written as text.
struct PNGChunks {
    struct Text {
        var keyword: String
        var text: Bytes
    }

    /// Bare blocks of EXIF have the keyword `eXIf`, and ImageMagick's profiles are no longer hexadecimal.
    private(set) var texts: [Text] = []
    private(set) var pictureData: [Range<Int>] = []
    /// The bodies that together are the compressed rows.
    private(set) var imageData: [Range<Int>] = []
    private(set) var hasTransparentColour = false
    private(set) var hasUnreadableText = false
    /// The bodies of the header and of the chunks that name its colours, by type.
    private(set) var colourChunks: [String: Bytes] = [:]

    /// Of a chunk, also once it is inflated; and of all that is kept.
    private static let longestText = 1 << 24
    private static let mostText = 1 << 26
    private var textLength = 0

    /// After the signature, each chunk is a length, a type, a body and a checksum.
    init(_ file: some ByteSource) {
        var offset = 8
        while let head = file.part(at: offset, count: 8), let length = head.number(at: 0, width: 4) {
            let type = String(decoding: head.suffix(4), as: UTF8.self)
            if type == "IEND" { break }
            if ["IHDR", "cICP", "sRGB", "gAMA", "cHRM"].contains(type), colourChunks[type] == nil {
                colourChunks[type] = file.part(at: offset + 8, count: min(length, 32))
            }
            if ["eXIf", "exIf", "tEXt", "zTXt", "iTXt"].contains(type) {
                let fits = length <= Self.longestText && textLength <= Self.mostText
                add(fits ? file.part(at: offset + 8, count: length) : nil, type: type)
            } else if ["IHDR", "PLTE", "tRNS", "IDAT"].contains(type) {
                pictureData.append(offset..<min(file.count, offset + length + 12))
                if type == "IDAT" { imageData.append(offset + 8..<offset + 8 + length) }
                if type == "tRNS" { hasTransparentColour = true }
            }
            offset += length + 12
        }
    }

    /// The first with one of these keywords.
    func text(_ keywords: String...) -> Text? { texts.first { keywords.contains($0.keyword) } }

    private mutating func add(_ body: Bytes?, type: String) {
        guard let text = body.flatMap({ Self.text(in: $0, type: type) }) else {
            hasUnreadableText = true
            return
        }
        texts.append(text)
        textLength += text.text.count
    }

    /// Nil if it cannot be inflated.
    private static func text(in body: Bytes, type: String) -> Text? {
        if type.lowercased() == "exif" { return Text(keyword: "eXIf", text: body) }
        let keyword = body.prefix { $0 != 0 }
        guard var text = unpacked(body.dropFirst(keyword.count + 1), type: type) else { return nil }
        if keyword.has("Raw profile type ") { text = rawProfile(in: text) }
        return Text(keyword: String(decoding: keyword, as: UTF8.self), text: text)
    }

    private static func unpacked(_ rest: Bytes, type: String) -> Bytes? {
        switch type {
        case "zTXt":
            return inflated(rest.dropFirst(), limit: longestText)
        case "iTXt":
            // A flag and a method, then a language and a translated keyword that each end in a zero.
            let isCompressed = rest.first == 1
            let fields = rest.dropFirst(2).split(separator: 0, maxSplits: 2, omittingEmptySubsequences: false)
            guard fields.count == 3 else { return nil }
            return isCompressed ? inflated(fields[2], limit: longestText) : fields[2]
        default:
            return rest
        }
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
