import MediaModel

/// A camera's RAW file: its own preview where that is large enough, or else its sensor's data.
struct RawFile {
    /// What to decode.
    let picture: EncodedPicture
    let header: PictureHeader

    /// Makers keep their metadata near the start.
    static let metadataLength = 1 << 20

    init(_ bytes: [UInt8]) throws(MediaProblem) {
        let file = bytes[...]
        let preview = RawPreview(in: file)
        let exif = Exif(structure: file) ?? Self.canonExif(in: file) ?? preview?.header.exif
        // LibRaw also knows the formats from before EXIF.
        let sensor = exif == nil ? try? RawDeveloper(bytes).description : nil

        var header: PictureHeader
        if let preview, preview.isLargeEnough {
            picture = EncodedPicture(preview.bytes, format: .jpeg)
            header = PictureHeader(storedSize: preview.header.storedSize, profile: preview.header.profile)
            if header.profile == nil, exif?.declaresAdobeRGB == true { header.profile = ColourProfile.adobeRGB }
        } else {
            picture = EncodedPicture(bytes, format: .raw)
            header = PictureHeader(storedSize: try RawDeveloper(bytes).description.storedSize)
        }

        // The preview may have no EXIF, so the orientation is the RAW file's.
        let orientation = exif?.orientation.map(Orientation.init) ?? sensor?.orientation ?? .upright
        let isTurnedAlready = picture.format == .jpeg && orientation.swapsAxes && header.storedSize.aspect < 1
        header.orientation = isTurnedAlready ? .upright : orientation
        header.isJPEG = picture.format == .jpeg
        header.statedOrientation = orientation
        header.exif = exif
        header.xmp = exif?.xmpPacket ?? Self.xmpPacket(in: file)
        header.iptc = exif?.iptcBlock
        let previewExif = preview?.header.exif
        header.otherBlocks = { codePage in
            [previewExif?.metadataBlock(in: codePage), sensor?.metadataBlock].compactMap { $0 }
        }
        self.header = header
    }

    /// A CR3 has each of EXIF's directories in a box of its own.
    private static func canonExif(in file: Bytes) -> Exif? {
        guard file.has("ftypcrx ", at: 4) else { return nil }
        func directory(_ box: String) -> TIFFDirectory? {
            file.prefix(metadataLength).offsets(of: box).first.flatMap { TIFFDirectory(file.dropFirst($0 + 4)) }
        }
        return directory("CMT1").map { Exif(main: $0, photo: directory("CMT2"), gps: directory("CMT4")) }
    }

    /// Where cameras keep the stars that were given on their own screen.
    private static func xmpPacket(in file: Bytes) -> Bytes? {
        let start = file.prefix(metadataLength)
        let closing = "</x:xmpmeta>"
        guard let first = start.offsets(of: "<x:xmpmeta").first, let last = start.offsets(of: closing).first else {
            return nil
        }
        return start.part(at: first, count: last - first + closing.utf8.count)
    }
}
