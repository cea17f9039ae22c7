import MediaModel

/// About the most memory that making a file's renditions holds at once. It errs on the high side.
struct MemoryNeed {
    private let source: ProbedFile
    private let recipes: [Rendition.Recipe]

    init(of source: ProbedFile, making recipes: [Rendition.Recipe]) {
        self.source = source
        self.recipes = recipes.map { $0.asMade(from: source.format) }
    }

    var bytes: Int { forDecoder + forDecodedPictures + forEncoder }

    /// Four channels of 16 bits.
    private static let widestPixel = 8
    /// A pyramid's band as it is decoded, converted, turned and marked, and the smaller levels' bands beside it.
    private static let bytesPerBandPixel = 32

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
        // Its planes, at worst with a colour sample for every pixel.
        case .heic where decodesToPlanes:
            return file.count + 3 * size.pixelCount
        case .webp, .gif, .heic, .avif, .svg:
            return file.count + 12 * size.pixelCount
        case .bmp:
            return file.count + 8 * size.pixelCount
        // LibRaw holds the file twice, and the picture in four channels of 16 bits beside the sensor's data.
        case .raw:
            return 3 * file.count + 16 * size.pixelCount
        case .pdf:
            // Poppler holds the page, and then we do.
            return 12 * size.pixelCount
        case .video, .sound, .jpegXL:
            return 40 * size.pixelCount
        }
    }

    private var decodesToPlanes: Bool {
        (try? OpenPicture.glancing(at: source.file, format: source.format) { HEVCPicture($0) != nil }) ?? false
    }

    /// What libvips keeps of a picture that streams through the shrink.
    private var rowsInFlight: Int {
        Self.widestPixel * min(size.pixelCount, 1024 * size.longEdge)
    }

    private var forTIFFStrip: Int {
        let rows = TIFFLayout(source.file, page: source.facts.page)?.rowsReadAtOnce ?? 0
        return Self.widestPixel * min(size.pixelCount, min(rows, size.longEdge) * size.longEdge)
    }

    /// Each scale is there twice while it is turned upright. All but a JPEG are held at a finer scale, or else in their
    /// own depth while their colours are converted.
    private var forDecodedPictures: Int {
        let bytesPerPixel = source.format == .jpeg ? 8 : (source.facts.hasTransparency ? 20 : 16)
        var scales: Set = [DecodeScale.usual(for: size)]
        for case .still(let target, let crop, _, _, _) in recipes {
            scales.insert(.needed(for: target, of: crop?.size ?? size, in: size))
        }
        return scales.reduce(0) { $0 + bytesPerPixel * $1.apply(to: size).pixelCount }
    }

    private var forEncoder: Int {
        let needs = recipes.map { recipe in
            switch recipe {
            case .still(let target, _, .avif, _, _): 60 * target.pixelCount
            case .still(let target, _, _, _, _): 12 * target.pixelCount
            case .animation(let target, _): 40 * target.pixelCount
            case .pyramid: Self.bytesPerBandPixel * min(size.pixelCount, Pyramid.tileEdge * size.longEdge)
            case .whole: 3 * source.file.count
            case .vector, .video, .sound: 0
            }
        }
        return needs.max() ?? 0
    }
}
