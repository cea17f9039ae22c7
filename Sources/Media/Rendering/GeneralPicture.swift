import MediaModel

/// The general path: any picture that libvips reads.
struct GeneralPicture: DecodedPicture {
    private let picture: VipsPicture
    private let fullSize: PixelSize

    /// The source streams through the shrink, so memory holds the scaled picture and not the whole one.
    init(_ encoded: EncodedPicture, size: PixelSize, scale: DecodeScale) throws(MediaProblem) {
        var source = encoded
        if encoded.format == .svg, let bytes = encoded.bytes {
            source = EncodedPicture(try SVGDocument(bytes).cleanBytes, format: .svg)
        }
        let header = try PictureHeader(source)
        let target = header.orientation.turn(scale.apply(to: size))
        var options = "access=sequential,fail_on=error"
        if source.format == .svg { options += ",scale=\(Double(target.longEdge) / Double(header.size.longEdge))" }
        // libvips drops the last part-filled pixels of a JPEG that it shrinks, which would shift the picture.
        if source.format == .jpeg, size.width % scale.divisor == 0, size.height % scale.divisor == 0 {
            options += ",shrink=\(scale.divisor)"
        }
        picture = try VipsLibrary.decoding(source) {
            let decoded = VipsPicture.opening(source, options: options) {
                $0.resized(to: target)?.inSRGB(profile: header.profile)?.inMemory()
            }
            return decoded?.turned(header.orientation)
        }
        fullSize = size
    }

    func encode(
        _ region: PixelRect, at size: PixelSize, as format: ImageFormat, quality: Int
    ) throws(RenderFailure) -> [UInt8] {
        let across = Self.span(region.x, region.size.width, from: fullSize.width, to: picture.size.width)
        let down = Self.span(region.y, region.size.height, from: fullSize.height, to: picture.size.height)
        let part = PixelRect(
            x: across.lowerBound, y: down.lowerBound, size: PixelSize(width: across.count, height: down.count))
        guard let result = picture.cropped(to: part)?.resized(to: size) else { throw .cannotEncode(format, size: size) }
        return try result.encoded(as: format, quality: quality)
    }

    func placeholder() throws(RenderFailure) -> Placeholder {
        let sample = PixelSize(width: min(16, picture.size.width), height: min(64, picture.size.height))
        let pixels = try rejecting { () throws(MediaProblem) in
            try VipsLibrary.watchingForShortage { picture.resized(to: sample)?.pixels() }
        }
        guard let pixels else { throw .unavailable(Shortage.memory.text) }
        let bands = pixels.count / (sample.width * sample.height)
        return Placeholder(
            rgb: (0..<Placeholder.stripCount).flatMap { strip in
                let rows = Self.span(strip, 1, from: Placeholder.stripCount, to: sample.height)
                let places = (rows.lowerBound * sample.width)..<(rows.upperBound * sample.width)
                return (0..<3).map { band in
                    UInt8(places.reduce(0) { $0 + Int(pixels[$1 * bands + band]) } / places.count)
                }
            })
    }

    /// The same stretch of a picture of another length: at least a pixel, and inside the picture.
    private static func span(_ start: Int, _ count: Int, from length: Int, to other: Int) -> Range<Int> {
        func scaled(_ position: Int) -> Int { (2 * position * other + length) / (2 * length) }
        let first = min(max(0, scaled(start)), other - 1)
        return first..<min(max(first + 1, scaled(start + count)), other)
    }
}
