import CVips
import MediaModel

extension VipsPicture {
    /// In memory, as stored, and in its own colours, with 8 or 16 bits a sample.
    ///
    /// The source streams through the shrink, so memory holds the scaled picture and not the whole one.
    static func decoded(
        _ source: OpenPicture, at size: PixelSize, scale: DecodeScale
    ) throws(MediaProblem) -> VipsPicture {
        try streaming(source, at: size, scale: scale) { $0.inMemory() }
    }

    /// As `decoded`, but `use` gets a picture that decodes its rows as they are read, from the top down. It must not
    /// outlive `use`, which gives nil if the rows cannot be read.
    static func streaming<Value>(
        _ source: OpenPicture, at size: PixelSize, scale: DecodeScale = .full, use: (VipsPicture) -> Value?
    ) throws(MediaProblem) -> Value {
        if let bitmap = try pixels(of: source.encoded, scale: scale) {
            return try VipsLibrary.decoding(source.encoded) { VipsPicture(bitmap)?.resized(to: size).flatMap(use) }
        }
        if source.encoded.format == .heic { HEVCFrame.startPicturesBlank() }
        let options = options(for: source, at: size, scale: scale)
        return try VipsLibrary.decoding(source.encoded) {
            opening(source.encoded, options: options) { picture in
                guard let layout = source.header.tiff else { return picture.resized(to: size).flatMap(use) }
                return picture.shown(at: size, as: layout).flatMap(use)
            }
        }
    }

    /// Of the formats that libvips does not read.
    private static func pixels(of encoded: EncodedPicture, scale: DecodeScale) throws(MediaProblem) -> Bitmap? {
        switch (encoded.format, encoded.bytes) {
        case (.bmp, let bytes?): try BMP(bytes[...]).decoded()
        case (.raw, let bytes?): try RawDeveloper(bytes).developed(atHalfSize: scale.divisor > 1)
        default: nil
        }
    }

    private static func options(for source: OpenPicture, at size: PixelSize, scale: DecodeScale) -> String {
        let stored = source.header.storedSize
        let common = "access=sequential,fail_on=error"
        switch source.encoded.format {
        case .svg:
            return common + ",scale=\(Double(size.longEdge) / Double(stored.longEdge))"
        // libvips drops the last part-filled pixels of a JPEG that it shrinks, which would shift the picture.
        case .jpeg where stored.width % scale.divisor == 0 && stored.height % scale.divisor == 0:
            return common + ",shrink=\(scale.divisor)"
        case .tiff:
            return common + ",page=\(source.header.tiff?.page ?? 0)"
        default:
            return common
        }
    }

    /// Samples of other than 8 or 16 bits must all be measured, so such a picture is in memory already.
    private func shown(at size: PixelSize, as layout: TIFFLayout) -> VipsPicture? {
        let shownBands = layout.colourBands + (layout.hasAlpha ? 1 : 0)
        let shown = bandCount > shownBands ? then { gridsite_first_bands($0, Int32(shownBands)) } : self
        if layout.isLab || sampleFormat == VIPS_FORMAT_UCHAR || sampleFormat == VIPS_FORMAT_USHORT {
            return shown?.resized(to: size)
        }
        guard let small = shown?.then({ gridsite_scale($0, 1 / fullScale) })?.resized(to: size)?.inMemory() else {
            return nil
        }
        return small.inSixteenBits(colourBands: layout.colourBands)
    }

    /// What stands for white in a sample of its format.
    private var fullScale: Double {
        switch sampleFormat {
        case VIPS_FORMAT_CHAR: Double(Int8.max)
        case VIPS_FORMAT_SHORT: Double(Int16.max)
        case VIPS_FORMAT_INT: Double(Int32.max)
        case VIPS_FORMAT_UINT: Double(UInt32.max)
        default: 1
        }
    }

    /// From samples that should run from 0 to 1. Highlights above that are cut off. Scientific programs
    /// write counts instead, far above or below, and there the brightest is white.
    private func inSixteenBits(colourBands: Int) -> VipsPicture? {
        var (mean, brightest) = (0.0, 0.0)
        guard withExtendedLifetime(self, { gridsite_measure(image, &mean, &brightest) }) == 0 else { return nil }
        let holdsCounts = mean > 4 || (0 < brightest && brightest < 0.002)
        let kind =
            switch colourBands {
            case 1: VIPS_INTERPRETATION_GREY16
            case 4: VIPS_INTERPRETATION_CMYK
            default: VIPS_INTERPRETATION_RGB16
            }
        let scaled = then { gridsite_scale($0, 65535 / (holdsCounts ? brightest : 1)) }
        return scaled?.then { gridsite_cast($0, VIPS_FORMAT_USHORT) }?.then { gridsite_take_as($0, kind) }?.inMemory()
    }
}
