import MediaModel

/// What a raster file says beside its pixels.
struct PictureHeader {
    var storedSize: PixelSize
    /// What turns the decoded pixels upright.
    var orientation = Orientation.upright
    /// What the file says, where its decoder has seen to that already.
    var statedOrientation: Orientation?
    var frameCount = 1
    var hasAlpha = false
    var isJPEG = false
    /// What the decoder of a progressive JPEG holds of the whole picture, whatever the scale.
    var bufferedBytesPerPixel = 0
    var exif: Exif?
    var xmp: Bytes?
    var extendedXMP: Bytes?
    var iptc: Bytes?
    /// What the format has beside those.
    var otherBlocks: ((CodePage) -> [MetadataBlock])?
    var profile: [UInt8]?
    var gainMap: GainMap?
    var tiff: TIFFLayout?
    /// The parts of the file that are no metadata. Nil for all of it.
    var pictureData: [Range<Int>]?

    var size: PixelSize { orientation.turn(storedSize) }

    /// What decides the look beside `pictureData`.
    var decodingFacts: [UInt8] {
        var facts = [UInt8(orientation.tag)]
        facts += profile ?? []
        facts += tiff?.decodingTags ?? []
        if let headroom = gainMap?.appleHeadroom { facts += String(headroom).utf8 }
        return facts
    }
}

extension PictureHeader {
    init(_ bytes: [UInt8], format: FileFormat) throws(MediaProblem) {
        try self.init(EncodedPicture(bytes, format: format))
    }

    init(_ picture: EncodedPicture) throws(MediaProblem) {
        switch (picture.format, picture.bytes?[...]) {
        case (.jpeg, let bytes?):
            guard let header = PictureHeader(jpeg: bytes, of: bytes) else { throw .damaged }
            self = header
        case (.bmp, let bytes?):
            self = try BMP(bytes).header
        default:
            self = try VipsPicture.header(of: picture)
            addWhatVipsOmits(of: picture)
        }
    }

    /// Reads no more of the file than its format demands.
    init(file: SourceFile, format: FileFormat) throws(MediaProblem) {
        self = try OpenPicture.glancing(at: file, format: format) { $0.header }
    }

    private mutating func addWhatVipsOmits(of picture: EncodedPicture) {
        let bytes = picture.bytes?[...] ?? []
        switch picture.format {
        case .heic, .avif:
            let structure = HEIF(bytes)
            profile = profile ?? structure?.colourCodes.flatMap(ColourProfile.matching)
            pictureData = structure?.pictureData
            statedOrientation = Orientation(tag: exif?.orientation)
        case .jpegXL:
            let structure = JPEGXL(bytes)
            (exif, xmp, pictureData) = (structure.exif, structure.xmp, structure.pictureData)
        case .png:
            let chunks = PNGChunks(picture.source)
            profile = profile ?? chunks.namedProfile
            otherBlocks = chunks.metadataBlocks
            pictureData = chunks.pictureData
        case .tiff:
            exif = Exif(structure: picture.source)
            pictureData = tiff?.pictureData
        case .webp:
            pictureData = Self.pictureChunks(inWebP: bytes)
        case .gif:
            // Its XMP stands as plain text between its label and a byte of 1.
            let label = "\u{b}XMP DataXMP"
            xmp = bytes.offsets(of: label).first.map { bytes.dropFirst($0 + label.utf8.count).prefix { $0 != 1 } }
        case .jpeg, .bmp, .raw, .svg, .video, .pdf, .sound:
            break
        }
    }

    /// Each chunk is a type, a length, and a body that is padded to an even length.
    private static func pictureChunks(inWebP file: Bytes) -> [Range<Int>] {
        var ranges: [Range<Int>] = []
        var start = 12
        while let length = file.number(at: start + 4, width: 4, isBigEndian: false) {
            let end = min(file.count, start + 8 + length + length % 2)
            if !["VP8X", "EXIF", "XMP "].contains(where: { file.has($0, at: start) }) { ranges.append(start..<end) }
            start = end
        }
        return ranges
    }
}
