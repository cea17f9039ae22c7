import MediaModel

/// Reading a JPEG's segments here spares a site of JPEGs from ever starting libvips.
extension PictureHeader {
    /// Nil if the bytes end before the pixels start.
    init?(jpeg bytes: Bytes) {
        guard let segments = Self.segments(of: bytes) else { return nil }
        self.init(storedSize: PixelSize(width: 0, height: 0))
        var profileParts: [Bytes] = []
        for (marker, body) in segments {
            switch marker {
            case 0xc0...0xc3, 0xc5...0xc7, 0xc9...0xcb, 0xcd...0xcf:
                readFrame(body, isProgressive: marker & 3 == 2)
            case 0xe1:
                if exif == nil, body.has("Exif\0") { exif = Exif(body) }
                if xmp == nil { xmp = body.after("http://ns.adobe.com/xap/1.0/\0") }
            case 0xe2:
                if let part = body.after("ICC_PROFILE\0") { profileParts.append(part) }
            case 0xed:
                // A long Photoshop block runs on in the next segment.
                if let part = body.after("Photoshop 3.0\0") { iptc = iptc.map { $0 + part } ?? body }
            default:
                break
            }
        }
        orientation = Orientation(tag: exif?.orientation)
        if !profileParts.isEmpty {
            // Each part starts with its number and the count of parts.
            profile = profileParts.sorted { $0.first ?? 0 < $1.first ?? 0 }.flatMap { $0.dropFirst(2) }
        } else if exif?.declaresAdobeRGB == true {
            profile = ColourProfile.adobeRGB
        }
    }

    private mutating func readFrame(_ body: Bytes, isProgressive: Bool) {
        storedSize.height = body.number(at: 1, width: 2) ?? 0
        storedSize.width = body.number(at: 3, width: 2) ?? 0
        guard isProgressive, let channelCount = body.number(at: 5, width: 1) else { return }
        bufferedBytesPerPixel = 2 * channelCount
    }

    /// Those before the first scan.
    private static func segments(of bytes: Bytes) -> [(marker: UInt8, body: Bytes)]? {
        let startOfScan: UInt8 = 0xda
        var segments: [(marker: UInt8, body: Bytes)] = []
        var rest = bytes.dropFirst(2)
        while true {
            // Decoders pass over stray bytes between segments, and padding before a marker.
            rest = rest.drop { $0 != 0xff }.drop { $0 == 0xff }
            guard let marker = rest.popFirst() else { return nil }
            if marker == startOfScan { return segments }
            let standsAlone = marker <= 1 || (0xd0...0xd9).contains(marker)
            if standsAlone { continue }
            guard let length = rest.number(at: 0, width: 2), let body = rest.part(at: 2, count: max(0, length - 2))
            else { return nil }
            if !body.isEmpty { segments.append((marker, body)) }
            rest = rest.dropFirst(length)
        }
    }
}
