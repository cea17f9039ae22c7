import Foundation
import MediaModel

/// What a raster file says before its pixels.
struct PictureHeader {
    var storedSize: PixelSize
    var orientation = Orientation(tag: 1)
    var frameCount = 1
    var hasAlpha = false
    var exif: Exif?
    var xmp: Bytes?
    var iptc: Bytes?
    var profile: [UInt8]?

    var size: PixelSize { orientation.turn(storedSize) }
}

extension PictureHeader {
    init(_ bytes: [UInt8], format: FileFormat) throws(MediaProblem) {
        if format == .jpeg {
            try self.init(jpeg: bytes[...])
        } else {
            self = try VipsPicture.header(of: bytes, format: format)
        }
        if format == .heic || format == .avif, profile == nil {
            profile = ColourCodes(heif: bytes[...]).flatMap(ColourProfile.matching)
        }
        // libvips passes over a GIF's XMP, which stands as plain text between its label and a byte of 1.
        if format == .gif, let label = Data(bytes).range(of: Data("\u{b}XMP DataXMP".utf8)) {
            xmp = bytes[label.upperBound...].prefix { $0 != 1 }
        }
    }

    /// Reading the segments here spares a site of JPEGs from ever starting libvips.
    private init(jpeg bytes: Bytes) throws(MediaProblem) {
        self.init(storedSize: PixelSize(width: 0, height: 0))
        var profileParts: [Bytes] = []
        var rest = bytes.dropFirst(2)
        while true {
            // Decoders pass over stray bytes between segments, and padding before a marker.
            rest = rest.drop { $0 != 0xff }.drop { $0 == 0xff }
            guard let marker = rest.popFirst() else { throw .damaged }
            if marker == 0xda { break }
            if marker <= 1 || (0xd0...0xd9).contains(marker) { continue }
            guard let length = rest.number(at: 0, width: 2), let body = rest.part(at: 2, count: max(0, length - 2))
            else { throw .damaged }
            rest = rest.dropFirst(length)
            switch marker {
            case 0xc0...0xc3, 0xc5...0xc7, 0xc9...0xcb, 0xcd...0xcf:
                storedSize = PixelSize(
                    width: body.number(at: 3, width: 2) ?? 0, height: body.number(at: 1, width: 2) ?? 0)
            case 0xe1:
                exif = exif ?? (body.has("Exif\0") ? Exif(body) : nil)
                xmp = xmp ?? body.after("http://ns.adobe.com/xap/1.0/\0")
            case 0xe2:
                if let part = body.after("ICC_PROFILE\0") { profileParts.append(part) }
            case 0xed:
                // A long Photoshop block runs on in the next segment.
                if let part = body.after("Photoshop 3.0\0") { iptc = iptc.map { $0 + part } ?? body }
            default: break
            }
        }
        orientation = Orientation(tag: exif?.orientation)
        if !profileParts.isEmpty {
            profile = profileParts.sorted { $0.first ?? 0 < $1.first ?? 0 }.flatMap { $0.dropFirst(2) }
        } else if exif?.declaresAdobeRGB == true {
            profile = ColourProfile.adobeRGB
        }
    }
}
