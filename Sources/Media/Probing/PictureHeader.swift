import MediaModel

/// What a raster file says before its pixels.
struct PictureHeader {
    var storedSize: PixelSize
    var orientation = Orientation(tag: 1)
    var frameCount = 1
    var hasAlpha = false
    /// What the decoder of a progressive JPEG holds of the whole picture, whatever the scale.
    var bufferedBytesPerPixel = 0
    var exif: Exif?
    var xmp: Bytes?
    var iptc: Bytes?
    var profile: [UInt8]?

    var size: PixelSize { orientation.turn(storedSize) }
}

extension PictureHeader {
    init(_ bytes: [UInt8], format: FileFormat) throws(MediaProblem) {
        try self.init(EncodedPicture(bytes, format: format))
    }

    init(_ picture: EncodedPicture) throws(MediaProblem) {
        if picture.format == .jpeg, let bytes = picture.bytes {
            guard let header = PictureHeader(jpeg: bytes[...]) else { throw .damaged }
            self = header
            return
        }
        self = try VipsPicture.header(of: picture)
        guard let bytes = picture.bytes?[...] else { return }
        if picture.format.isHEIF, profile == nil {
            profile = ColourCodes(heif: bytes).flatMap(ColourProfile.matching)
        }
        // libvips passes over a GIF's XMP, which stands as plain text between its label and a byte of 1.
        let label = "\u{b}XMP DataXMP"
        if picture.format == .gif, let offset = bytes.offsets(of: label).first {
            xmp = bytes.dropFirst(offset + label.utf8.count).prefix { $0 != 1 }
        }
    }

    /// Reads no more of the file than its format demands.
    init(file: SourceFile, format: FileFormat) throws(MediaProblem) {
        if format == .jpeg {
            self = try Self.reading(jpeg: file)
        } else if EncodedPicture.streams(format) || file.count < Self.smallFile {
            try self.init(EncodedPicture(file, format: format))
        } else {
            self = try MemoryBudget.pictures.holding(file.count) { () throws(MediaProblem) in
                try PictureHeader(EncodedPicture(file, format: format))
            }
        }
    }

    /// So many bytes are read without waiting for the budget.
    private static let smallFile = 16_000_000

    private static func reading(jpeg file: SourceFile) throws(MediaProblem) -> PictureHeader {
        var length = 1 << 17
        while true {
            if let header = PictureHeader(jpeg: try file.bytes(count: length)[...]) { return header }
            guard length < file.count else { throw .damaged }
            length *= 4
        }
    }
}
