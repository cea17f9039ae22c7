import MediaModel

/// A format that gridsite publishes, known by a file's first bytes.
enum FileFormat: Equatable {
    case jpeg, png, webp, gif, tiff, heic, avif, jpegXL, bmp, svg
    /// Known by its name too, since most start as a TIFF does.
    case raw
    /// ffmpeg is told the demuxer, so that it cannot take a file for a playlist that names other files.
    case video(demuxer: String)
    /// A file is taken for one of these only where a manifest names it as such.
    case pdf
    case sound(demuxer: String)

    static let signatureLength = 1024

    var isHEIF: Bool { self == .heic || self == .avif }

    init?(start: Bytes, path: String) {
        let format = FileFormat(start: start)
        let mayBeRaw = format == nil || format == .tiff || format == .video(demuxer: "mov")
        if mayBeRaw, let ending = path.split(separator: ".").last, rawEndings.contains(ending.lowercased()) {
            self = .raw
            return
        }
        guard let format else { return nil }
        self = format
    }

    init?(start: Bytes) {
        guard let format = Self.picture(start) ?? Self.demuxer(start).map(Self.video) else { return nil }
        self = format
    }

    private static func picture(_ start: Bytes) -> FileFormat? {
        if start.starts(with: [0xff, 0xd8, 0xff]) { return .jpeg }
        if start.has("PNG\r\n", at: 1) { return .png }
        if start.has("RIFF"), start.has("WEBP", at: 8) { return .webp }
        if start.has("GIF8") { return .gif }
        if start.starts(with: [0xff, 0x0a]) || start.has("JXL \r\n", at: 4) { return .jpegXL }
        if start.has("BM"), BMP.headerLengths.contains(start.number(at: 14, width: 4, isBigEndian: false) ?? 0) {
            return .bmp
        }
        if ["II*\0", "MM\0*", "II+\0", "MM\0+"].contains(where: { start.has($0) }) { return .tiff }
        if start.has("ftyp", at: 4) {
            let brands = stride(from: 8, to: min(start.number(at: 0, width: 4) ?? 0, start.count), by: 4)
            func hasBrand(_ names: String...) -> Bool {
                brands.contains { at in names.contains { start.has($0, at: at) } }
            }
            return hasBrand("avif", "avis") ? .avif : hasBrand("heic", "heix", "mif1", "msf1") ? .heic : nil
        }
        let isUTF16 = start.starts(with: [0xff, 0xfe, 0x3c]) || start.starts(with: [0xfe, 0xff, 0, 0x3c])
        let text = (start.after("\u{feff}") ?? start).drop { " \t\r\n".utf8.contains($0) }
        return isUTF16 || text.has("<") ? .svg : nil
    }

    private static func demuxer(_ start: Bytes) -> String? {
        func hasPackets(of length: Int, from offset: Int) -> Bool {
            (0..<3).allSatisfy { start.has("G", at: offset + $0 * length) }
        }
        if ["ftyp", "moov", "mdat", "wide", "free", "skip", "pnot"].contains(where: { start.has($0, at: 4) }) {
            return "mov"
        }
        if start.starts(with: [0x1a, 0x45, 0xdf, 0xa3]) { return "matroska" }
        if start.has("RIFF"), start.has("AVI ", at: 8) { return "avi" }
        if start.has("OggS") { return "ogg" }
        if start.has("FLV") { return "flv" }
        if start.starts(with: [0x30, 0x26, 0xb2, 0x75]) { return "asf" }
        if start.starts(with: [0, 0, 1, 0xba]) { return "mpeg" }
        return hasPackets(of: 188, from: 0) || hasPackets(of: 192, from: 4) ? "mpegts" : nil
    }
}
