import MediaModel

/// A picture that libvips resamples, where `PlanarPicture` would give other bytes under a JPEG's published address.
///
/// Those are the JPEGs that do not decode to planes, and the pictures that are drawn as watermarks. It can go when
/// the usual version of recipes is next raised.
final class LegacyPicture: DecodedPicture {
    /// In the source's colours and depth.
    private let own: VipsPicture
    private let profile: [UInt8]?
    private let fullSize: PixelSize
    private var converted: [Finish.Colours: VipsPicture] = [:]

    /// `size` is that of the picture once `extraTurn` has followed its own orientation.
    init(_ source: OpenPicture, size: PixelSize, extraTurn: Orientation, scale: DecodeScale) throws(MediaProblem) {
        let orientation = source.header.orientation.followed(by: extraTurn)
        let shrunk = try VipsPicture.decoded(source, at: orientation.turn(scale.apply(to: size)), scale: scale)
        own = try VipsLibrary.decoding(source.encoded) { shrunk.turned(orientation) }
        profile = source.header.profile
        fullSize = size
    }

    func encode(_ order: StillOrder) throws(RenderFailure) -> [UInt8] {
        var result = try part(order.region, at: order.size, in: order.colours)
        if let mark = order.mark, var bitmap = result?.bitmap() {
            mark.draw(on: &bitmap)
            result = VipsPicture(bitmap)
        }
        guard let result else { throw .cannotEncode(order.format, size: order.size) }
        return try result.encoded(as: order.format, quality: order.quality, labels: order.labels)
    }

    /// All of it, in sRGB.
    func bitmap(at size: PixelSize) throws(RenderFailure) -> Bitmap {
        let picture = try part(PixelRect(x: 0, y: 0, size: fullSize), at: size, in: .sRGB)
        return try VipsLibrary.computing { picture?.bitmap() }
    }

    func placeholder() throws(RenderFailure) -> Placeholder {
        let size = PixelSize(width: min(16, own.size.width), height: min(64, own.size.height))
        let sample = try VipsLibrary.computing { own.resized(to: size)?.converted(from: profile, to: .sRGB)?.bitmap() }
        return Placeholder(
            rgb: (0..<Placeholder.stripCount).flatMap { strip in
                let rows = Self.span(strip, 1, from: Placeholder.stripCount, to: size.height)
                let places = (rows.lowerBound * size.width)..<(rows.upperBound * size.width)
                return (0..<3).map { band in
                    UInt8(places.reduce(0) { $0 + Int(sample.samples[$1 * sample.bands + band]) } / places.count)
                }
            })
    }

    private func part(
        _ region: PixelRect, at size: PixelSize, in colours: Finish.Colours
    ) throws(RenderFailure) -> VipsPicture? {
        let across = Self.span(region.x, region.size.width, from: fullSize.width, to: own.size.width)
        let down = Self.span(region.y, region.size.height, from: fullSize.height, to: own.size.height)
        let part = PixelRect(
            x: across.lowerBound, y: down.lowerBound, size: PixelSize(width: across.count, height: down.count))
        return try picture(in: colours).cropped(to: part)?.resized(to: size)
    }

    private func picture(in colours: Finish.Colours) throws(RenderFailure) -> VipsPicture {
        if let known = converted[colours] { return known }
        let picture = try VipsLibrary.computing { own.converted(from: profile, to: colours)?.inMemory() }
        converted[colours] = picture
        return picture
    }

    /// The same stretch of a picture of another length: at least a pixel, and inside the picture.
    private static func span(_ start: Int, _ count: Int, from length: Int, to other: Int) -> Range<Int> {
        func scaled(_ position: Int) -> Int { (2 * position * other + length) / (2 * length) }
        let first = min(max(0, scaled(start)), other - 1)
        return first..<min(max(first + 1, scaled(start + count)), other)
    }
}
