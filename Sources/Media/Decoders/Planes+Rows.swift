import MediaModel

extension Planes {
    /// A strip fits in the processor's cache, and can be halved as often as any scale asks.
    private static let stripHeight = 16
    /// A larger picture is mostly shown so small that half of its colour samples each way are enough.
    private static let mostPixelsInFullColour = 6_000_000

    /// Converts and shrinks the rows a strip at a time, as they are decoded. Nil if the decoder fails.
    init?(rowsOf decoder: some RowDecoder, scale: DecodeScale) {
        let (size, format) = (decoder.size, decoder.format)
        let block = size.pixelCount > Self.mostPixelsInFullColour ? 2 : 1
        self.init(size: size, chromaBlock: PixelSize(square: block), scale: scale, hasAlpha: format.hasAlpha)
        for top in stride(from: 0, to: size.height, by: Self.stripHeight) {
            let stripSize = PixelSize(width: size.width, height: min(Self.stripHeight, size.height - top))
            let strip = RGBStrip(size: stripSize, format: format)
            for y in 0..<stripSize.height {
                guard let row = decoder.nextRow() else { return nil }
                strip.setRow(y, from: row)
            }
            guard let part = strip.planes(chromaBlock: block)?.reduced(to: scale) else { return nil }
            let y = top / scale.divisor
            luma.paste(part.luma, y: y)
            blue.paste(part.blue, y: y / block)
            red.paste(part.red, y: y / block)
            if let opacity = part.alpha { alpha?.paste(opacity, y: y) }
        }
    }
}
