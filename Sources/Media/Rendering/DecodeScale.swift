import MediaModel

/// By how much a picture shrinks as it is decoded: 1, 2, 4 or 8, which a JPEG decoder does almost for nothing.
///
/// The scale depends on the source and on one rendition, never on the rest of the job. Otherwise a rendition's bytes
/// would depend on what was already cached. One scale serves every usual rendition, so there is one decode.
struct DecodeScale: Hashable {
    let divisor: Int

    static let full = DecodeScale(divisor: 1)

    /// With twice the pixels each way, if there are so many.
    var finer: DecodeScale { DecodeScale(divisor: max(1, divisor / 2)) }

    /// The smallest picture that still has the pixels for the viewer's largest default size, and for a large tile.
    static func usual(for size: PixelSize) -> DecodeScale {
        let shortEdge = min(size.width, size.height)
        return DecodeScale(divisor: [8, 4, 2].first { size.longEdge / $0 >= 2000 && shortEdge / $0 >= 960 } ?? 1)
    }

    /// The usual scale, unless showing `region` at `target` needs more pixels than that has.
    static func needed(for target: PixelSize, of region: PixelSize, in size: PixelSize) -> DecodeScale {
        var scale = usual(for: size)
        while scale.divisor > 1, case let decoded = scale.apply(to: region),
            decoded.width < target.width || decoded.height < target.height
        {
            scale = scale.finer
        }
        return scale
    }

    /// Rounded up, as JPEG decoders do.
    func apply(to size: PixelSize) -> PixelSize {
        PixelSize(width: (size.width + divisor - 1) / divisor, height: (size.height + divisor - 1) / divisor)
    }
}
