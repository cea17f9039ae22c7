import MediaModel

/// About the most memory that making a file's renditions holds at once. It errs on the high side.
struct MemoryNeed {
    private let source: ProbedFile
    private let recipes: [Rendition.Recipe]

    init(of source: ProbedFile, making recipes: [Rendition.Recipe]) {
        self.source = source
        self.recipes = recipes
    }

    var bytes: Int { forDecoder + forDecodedPictures + forEncoder }

    /// Four channels of 16 bits.
    private static let widestPixel = 8

    private var size: PixelSize { source.facts.size }

    private var forDecoder: Int {
        let file = source.file
        switch source.format {
        case .jpeg:
            // A header that cannot be read now fails again, with its cause, as the picture is decoded.
            guard let header = try? PictureHeader(file: file, format: .jpeg) else { return file.count }
            return file.count + header.bufferedBytesPerPixel * size.pixelCount
        case .png:
            let isInterlaced = file.number(at: 28, width: 1) == 1
            return rowsInFlight + (isInterlaced ? Self.widestPixel * size.pixelCount : 0)
        case .tiff:
            return rowsInFlight + forTIFFStrip
        case .webp, .gif, .heic, .avif, .svg:
            return file.count + 12 * size.pixelCount
        case .video:
            return 40 * size.pixelCount
        }
    }

    /// What libvips keeps of a picture that streams through the shrink.
    private var rowsInFlight: Int {
        Self.widestPixel * min(size.pixelCount, 1024 * size.longEdge)
    }

    /// libtiff reads a compressed strip whole, and one strip may be the whole picture.
    private var forTIFFStrip: Int {
        let (compression, rowsPerStrip, tileLength) = (0x0103, 0x0116, 0x0143)
        guard let tags = TIFFDirectory(source.file), tags.integer(compression) != 1 else { return 0 }
        let rows = tags.integer(tileLength) ?? tags.integer(rowsPerStrip) ?? size.longEdge
        return Self.widestPixel * min(size.pixelCount, min(rows, size.longEdge) * size.longEdge)
    }

    /// Each scale has up to four bytes a pixel, and is there twice while it is turned upright.
    private var forDecodedPictures: Int {
        var scales: Set = [DecodeScale.usual(for: size)]
        for case .still(let target, let crop, _, _) in recipes {
            scales.insert(.needed(for: target, of: crop?.size ?? size, in: size))
        }
        return scales.reduce(0) { $0 + 8 * $1.apply(to: size).pixelCount }
    }

    private var forEncoder: Int {
        let needs = recipes.map { recipe in
            switch recipe {
            case .still(let target, _, .avif, _): 60 * target.pixelCount
            case .still(let target, _, _, _): 12 * target.pixelCount
            case .animation(let target, _): 40 * target.pixelCount
            case .vector, .video: 0
            }
        }
        return needs.max() ?? 0
    }
}
