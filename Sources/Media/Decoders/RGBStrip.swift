import CTurboJPEG
import MediaModel

/// Some rows of any `PixelFormat` on their way into planes: three bytes a pixel, premultiplied, and an alpha beside.
struct RGBStrip {
    /// TurboJPEG takes no picture that is too wide for a JPEG.
    private static let widestPiece = 1 << 15

    private let size: PixelSize
    private let format: PixelFormat
    private let rgb: Plane
    private let alpha: Plane?
    /// A row of a deep picture, cut to eight bits.
    private let narrowed: AlignedBuffer

    init(size: PixelSize, format: PixelFormat) {
        self.size = size
        self.format = format
        rgb = Plane(size: PixelSize(width: 3 * size.width, height: size.height))
        alpha = format.hasAlpha ? Plane(size: size) : nil
        narrowed = AlignedBuffer(count: format.bands * size.width)
    }

    func setRow(_ y: Int, from row: UnsafeRawPointer) {
        let (source, target, width) = (inEightBits(row), rgb.row(y), size.width)
        if let alpha {
            premultiply(source, into: target, opacities: alpha.row(y))
        } else if format.bands == 3 {
            target.update(from: source, count: 3 * width)
        } else {
            for x in 0..<width { (target + 3 &* x).update(repeating: source[x], count: 3) }
        }
    }

    /// `chromaBlock` is 1 or 2.
    func planes(chromaBlock block: Int) -> Planes? {
        guard let encoder = tjInitCompress() else { return nil }
        defer { tjDestroy(encoder) }
        // TurboJPEG fills whole blocks.
        let padded = PixelSize(width: size.width + size.width % block, height: size.height + size.height % block)
        var planes = Planes(size: padded, chromaBlock: PixelSize(square: block))
        planes.alpha = alpha
        var strides = planes.colourPlanes.map { Int32($0.stride) }
        let sampling = block == 2 ? TJSAMP_420 : TJSAMP_444
        for left in stride(from: 0, to: size.width, by: Self.widestPiece) {
            var starts: [UnsafeMutablePointer<UInt8>?] = [
                planes.luma.samples + left, planes.blue.samples + left / block, planes.red.samples + left / block,
            ]
            let status = withExtendedLifetime(rgb) {
                tjEncodeYUVPlanes(
                    encoder, rgb.samples + 3 * left, Int32(min(Self.widestPiece, size.width - left)), Int32(rgb.stride),
                    Int32(size.height), TJPF_RGB.rawValue, &starts, &strides, Int32(sampling.rawValue), 0)
            }
            guard status == 0 else { return nil }
        }
        return planes
    }

    private func inEightBits(_ row: UnsafeRawPointer) -> UnsafePointer<UInt8> {
        let (target, count) = (narrowed.start, format.bands * size.width)
        func sample(_ index: Int) -> UInt16 { row.loadUnaligned(fromByteOffset: 2 &* index, as: UInt16.self) }
        switch format.depth {
        case .eightBits:
            return row.assumingMemoryBound(to: UInt8.self)
        case .sixteenBitsBigEndian:
            for index in 0..<count { target[index] = UInt8(truncatingIfNeeded: sample(index).bigEndian >> 8) }
        case .sixteenBitsNative:
            for index in 0..<count { target[index] = UInt8(truncatingIfNeeded: sample(index) >> 8) }
        }
        return UnsafePointer(target)
    }

    private func premultiply(
        _ source: UnsafePointer<UInt8>, into target: UnsafeMutablePointer<UInt8>, opacities: UnsafeMutablePointer<UInt8>
    ) {
        let bands = format.bands
        // Grey gives its one sample to all three colours.
        let step = bands == 4 ? 1 : 0
        for x in 0..<size.width {
            let pixel = source + bands &* x
            let opacity = pixel[bands &- 1]
            opacities[x] = opacity
            for band in 0..<3 {
                let product = UInt32(pixel[band &* step]) &* UInt32(opacity)
                target[3 &* x &+ band] = UInt8(truncatingIfNeeded: (product &+ 127) / 255)
            }
        }
    }
}
