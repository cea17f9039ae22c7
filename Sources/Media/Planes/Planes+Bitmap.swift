import CTurboJPEG

extension Planes {
    /// In RGB, for the encoder of AVIF. The planes must be in blocks of 1. They are spent.
    consuming func bitmap() -> Bitmap? {
        guard let decoder = tjInitDecompress() else { return nil }
        defer { tjDestroy(decoder) }
        unpremultiply()
        let size = luma.size
        let (bands, format) = alpha == nil ? (3, TJPF_RGB) : (4, TJPF_RGBA)
        var starts = colourPlanes.map { Optional(UnsafePointer($0.samples)) }
        let strides = colourPlanes.map { Int32($0.stride) }
        var pixels = [UInt8](repeating: 0, count: bands * size.pixelCount)
        let status = withExtendedLifetime(all) {
            tjDecodeYUVPlanes(
                decoder, &starts, strides, Int32(TJSAMP_444.rawValue), &pixels, Int32(size.width), 0,
                Int32(size.height), format.rawValue, 0)
        }
        guard status == 0 else { return nil }
        if let alpha {
            for y in 0..<size.height {
                for x in 0..<size.width { pixels[4 * (y * size.width + x) + 3] = alpha.row(y)[x] }
            }
        }
        return Bitmap(size: size, samples: pixels)
    }
}
