import MediaModel

/// A picture in memory, upright and in sRGB, at its full size or a fraction of it.
protocol DecodedPicture {
    /// `region` is in the pixels of the upright picture at its full size. The result carries no metadata.
    func encode(_ region: PixelRect, at size: PixelSize, as format: ImageFormat, quality: Int) throws(RenderFailure)
        -> [UInt8]
    func placeholder() throws(RenderFailure) -> Placeholder
}

extension Placeholder {
    static let stripCount = 4

    /// From three bytes a strip.
    init(rgb: [UInt8]) {
        self.init(
            colours: stride(from: 0, to: rgb.count, by: 3).map {
                rgb[$0...].prefix(3).reduce(0) { $0 << 8 | UInt32($1) }
            }
        )
    }
}

/// libwebp's `method`, from 0 (fastest) to 6 (smallest).
let webPEffort = 2
