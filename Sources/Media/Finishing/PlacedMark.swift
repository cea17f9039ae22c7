import MediaModel

/// A watermark, made to measure for one still.
struct PlacedMark {
    /// Between the mark and the picture's edge, as a share of its short side.
    private static let margin = 0.025

    /// Opaque black, as luma, blue, red and alpha.
    private static let black: SIMD4<Float> = [0, 128, 128, 255]

    private let place: PixelRect
    /// Row by row: red, green and blue from 0 to 255, and opacity from 0 to 1.
    private let pixels: [SIMD4<Float>]

    /// `profile` is that of the still, and nil for sRGB.
    init(_ watermark: Watermark, on size: PixelSize, profile: [UInt8]?) throws(RenderFailure) {
        place = try Self.place(of: watermark, on: size)
        let artwork = try MarkArtwork.of(watermark, at: place.size)
        var colours = artwork.withoutAlpha.samples
        if case .picture = watermark.design, let profile {
            colours = ColourProfile.convert(colours, from: nil, to: profile) ?? colours
        }
        let strength = Float(watermark.opacity) / 255
        pixels = (0..<artwork.size.pixelCount).map { index in
            let alpha = artwork.bands == 4 ? Float(artwork.samples[4 * index + 3]) : 255
            let start = 3 * index
            return SIMD4(Float(colours[start]), Float(colours[start + 1]), Float(colours[start + 2]), alpha * strength)
        }
    }

    static func place(of watermark: Watermark, on size: PixelSize) throws(RenderFailure) -> PixelRect {
        let margin = Int(margin * Double(min(size.width, size.height)))
        let inner = PixelSize(width: size.width - 2 * margin, height: size.height - 2 * margin)
        let width = min(inner.width, Int((watermark.size * Double(size.width)).rounded()))
        let drawn = try MarkArtwork.size(of: watermark, fitting: PixelSize(width: width, height: inner.height))
        return PixelRect(
            x: margin + Int(Double(inner.width - drawn.width) * watermark.position.x),
            y: margin + Int(Double(inner.height - drawn.height) * watermark.position.y), size: drawn)
    }

    /// On three bands.
    func draw(on bitmap: inout Bitmap) {
        for (index, pixel) in pixels.enumerated() where pixel.w > 0 {
            let (row, column) = index.quotientAndRemainder(dividingBy: place.size.width)
            let start = ((place.y + row) * bitmap.size.width + place.x + column) * bitmap.bands
            for band in 0..<3 {
                let below = Float(bitmap.samples[start + band])
                bitmap.samples[start + band] = Self.byte(pixel[band] * pixel.w + below * (1 - pixel.w))
            }
        }
    }

    func draw(on planes: Planes) {
        for (channel, plane) in planes.all.enumerated() {
            let block = planes.luma.size.width / plane.size.width
            for y in place.y / block...(place.y + place.size.height - 1) / block {
                let row = plane.row(y)
                for x in place.x / block...(place.x + place.size.width - 1) / block {
                    let cover = cover(ofBlock: block, x: x, y: y)
                    let colour = SIMD4(YCbCr.change(red: cover.x, green: cover.y, blue: cover.z), 0)[channel]
                    row[x] = Self.byte(colour + Self.black[channel] * cover.w + Float(row[x]) * (1 - cover.w))
                }
            }
        }
    }

    /// The mean over the pixels that share a sample, with each colour multiplied by its opacity.
    private func cover(ofBlock block: Int, x: Int, y: Int) -> SIMD4<Float> {
        var sum = SIMD4<Float>.zero
        for row in y * block - place.y..<(y + 1) * block - place.y where (0..<place.size.height).contains(row) {
            for column in x * block - place.x..<(x + 1) * block - place.x where (0..<place.size.width).contains(column)
            {
                let pixel = pixels[row * place.size.width + column]
                sum += pixel * SIMD4(pixel.w, pixel.w, pixel.w, 1)
            }
        }
        return sum / Float(block * block)
    }

    private static func byte(_ value: Float) -> UInt8 { UInt8(min(max(value + 0.5, 0), 255)) }
}
