import MediaModel

/// Reading a JPEG's segments here spares a site of JPEGs from ever starting libvips.
extension PictureHeader {
    /// `start` is as much of the `file` as has been read. Nil if it ends before the pixels start.
    init?(jpeg start: Bytes, of file: some ByteSource) {
        guard let segments = JPEGSegments(start) else { return nil }
        self.init(storedSize: PixelSize(width: 0, height: 0), isJPEG: true)
        let frameMarkers = [0xc0...0xc3, 0xc5...0xc7, 0xc9...0xcb, 0xcd...0xcf] as [ClosedRange<UInt8>]
        if let frame = segments.all.last(where: { segment in frameMarkers.contains { $0 ~= segment.marker } }) {
            readFrame(frame.body, isProgressive: frame.marker & 3 == 2)
        }
        exif = segments.all.first { $0.marker == 0xe1 && $0.body.has("Exif\0") }.flatMap { Exif($0.body) }
        orientation = Orientation(tag: exif?.orientation)
        xmp = segments.bodies(0xe1, labelled: JPEGSegments.xmpLabel).first
        extendedXMP = Self.joined(extensions: segments.bodies(0xe1, labelled: "http://ns.adobe.com/xmp/extension/\0"))

        // A long Photoshop block runs on in the next segment.
        let resources = segments.bodies(0xed, labelled: JPEGSegments.photoshopLabel)
        if !resources.isEmpty { iptc = Bytes(JPEGSegments.photoshopLabel.utf8) + resources.joined() }

        let profileParts = segments.bodies(0xe2, labelled: JPEGSegments.profileLabel)
        if !profileParts.isEmpty {
            // Each part starts with its number and the count of parts.
            profile = profileParts.sorted { $0.first ?? 0 < $1.first ?? 0 }.flatMap { $0.dropFirst(2) }
        } else if exif?.declaresAdobeRGB == true {
            profile = ColourProfile.adobeRGB
        }
        pictureData = segments.all.filter { !$0.isMetadata }.map(\.place) + [segments.scanStart..<file.count]
        gainMap = GainMap(in: file, after: segments, exif: exif)
    }

    private mutating func readFrame(_ body: Bytes, isProgressive: Bool) {
        storedSize.height = body.number(at: 1, width: 2) ?? 0
        storedSize.width = body.number(at: 3, width: 2) ?? 0
        guard isProgressive, let channelCount = body.number(at: 5, width: 1) else { return }
        bufferedBytesPerPixel = 2 * channelCount
    }

    /// XMP that does not fit one segment. Each part starts with the packet's name, its length, and its own offset.
    private static func joined(extensions parts: [Bytes]) -> Bytes? {
        guard let name = parts.first?.prefix(32) else { return nil }
        let own = parts.filter { $0.starts(with: name) }
        let ordered = own.sorted { $0.number(at: 36, width: 4) ?? 0 < $1.number(at: 36, width: 4) ?? 0 }
        return ordered.flatMap { $0.dropFirst(40) }[...]
    }
}
