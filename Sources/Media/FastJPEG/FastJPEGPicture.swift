import MediaModel

/// The fast path, for the JPEGs that cameras and phones write. The decoder does the coarse shrinking, and the picture
/// stays in YCbCr planes all the way to the encoder, so there is half as much to resample and nothing to convert.
final class FastJPEGPicture: DecodedPicture {
    private let fullSize: PixelSize
    /// As decoded, then each half the one before.
    private var levels: [Planes]

    /// Nil for anything unusual (grey, CMYK, 4:1:1, a flaw in the data), which is left to the general path.
    init?(_ bytes: [UInt8], scale: DecodeScale) throws(RenderFailure) {
        guard let header = try? PictureHeader(bytes, format: .jpeg),
            let planes = try Planes(jpeg: bytes, scale: scale),
            planes.luma.size.width <= 2 * planes.blue.size.width, planes.luma.size.height <= 2 * planes.blue.size.height
        else { return nil }
        if let profile = header.profile {
            guard let correction = ColourCorrection.toSRGB(from: profile) else { return nil }
            correction.apply(to: planes)
        }
        fullSize = header.size
        levels = [planes.map { $0.turned(header.orientation) }]
    }

    func encode(
        _ region: PixelRect, at size: PixelSize, as format: ImageFormat, quality: Int
    ) throws(RenderFailure) -> [UInt8] {
        let planes = level(for: region.size, at: size).resampled(
            region, of: fullSize, to: size, block: format == .avif ? 1 : 2)
        let bytes =
            switch format {
            case .jpeg: planes?.jpeg(size: size, quality: quality)
            case .webp: planes?.webP(size: size, quality: quality)
            case .avif:
                try planes?.rgb().flatMap { VipsPicture(rgb: $0, size: size) }?.encoded(as: .avif, quality: quality)
            }
        guard let bytes else { throw .cannotEncode(format, size: size) }
        return bytes
    }

    func placeholder() -> Placeholder {
        Placeholder(
            rgb: (0..<Placeholder.stripCount).flatMap { strip in
                let means = levels[0].all.map { Float($0.mean(ofStrip: strip, of: Placeholder.stripCount)) }
                let (red, green, blue) = YCbCr.rgb(SIMD3(means))
                return [red, green, blue]
            })
    }

    /// The smallest level that leaves Lanczos at least a halving to do, which hides the coarser filter before it.
    private func level(for region: PixelSize, at size: PixelSize) -> Planes {
        let shrink = min(Double(region.width) / Double(size.width), Double(region.height) / Double(size.height))
        var remaining = shrink * levels[0].luma.across.length / Double(fullSize.width)
        var depth = 0
        while remaining >= 4 { (remaining, depth) = (remaining / 2, depth + 1) }
        while levels.count <= depth { levels.append(levels[levels.count - 1].map { $0.halved() }) }
        return levels[depth]
    }
}
