import MediaModel

/// One channel of a picture, a byte a sample, with rows aligned for vector instructions.
final class Plane {
    /// A stretch of one axis, in samples. Its ends may fall inside a sample.
    struct Stretch: Hashable {
        var start: Double
        var length: Double

        /// The stretch that `count` pixels from `first` take up, if this one holds `total` pixels.
        func part(from first: Int, count: Double, of total: Int) -> Stretch {
            Stretch(start: start + length * Double(first) / Double(total), length: length * count / Double(total))
        }
    }

    let size: PixelSize
    let stride: Int
    let samples: UnsafeMutablePointer<UInt8>
    /// Where the picture lies in the plane. Scaling and subsampling round a plane's size up, so the picture seldom
    /// fills the last sample; to stretch it over that would shift every detail by part of a pixel.
    var across: Stretch
    var down: Stretch
    private let buffer: AlignedBuffer

    init(size: PixelSize) {
        self.size = size
        stride = (size.width + AlignedBuffer.alignment - 1) / AlignedBuffer.alignment * AlignedBuffer.alignment
        buffer = AlignedBuffer(count: stride * size.height)
        samples = buffer.start
        across = Stretch(start: 0, length: Double(size.width))
        down = Stretch(start: 0, length: Double(size.height))
    }

    /// Just large enough for a picture of `size`, with one sample to each `block` of its pixels.
    convenience init(for size: PixelSize, block: PixelSize) {
        let (width, height) = (Double(size.width) / Double(block.width), Double(size.height) / Double(block.height))
        self.init(size: PixelSize(width: Int(width.rounded(.up)), height: Int(height.rounded(.up))))
        across.length = width
        down.length = height
    }

    func row(_ y: Int) -> UnsafeMutablePointer<UInt8> { samples + y &* stride }

    /// Copies in as much of `strip` as fits, from row `y` on.
    func paste(_ strip: Plane, y: Int) {
        for line in 0..<min(strip.size.height, size.height - y) {
            row(y + line).update(from: strip.row(line), count: min(strip.size.width, size.width))
        }
    }

    /// Fills the plane's last column and row from their neighbours, if they lie outside `filled`.
    func extendEdges(beyond filled: PixelSize) {
        if filled.width < size.width {
            for y in 0..<filled.height { row(y)[size.width - 1] = row(y)[filled.width - 1] }
        }
        if filled.height < size.height { row(size.height - 1).update(from: row(filled.height - 1), count: size.width) }
    }

    /// Repeats each row's last sample into the padding, for an encoder that reads whole blocks.
    func fillRows(toMultipleOf block: Int) {
        let missing = (block - size.width % block) % block
        for y in 0..<size.height { (row(y) + size.width).update(repeating: row(y)[size.width - 1], count: missing) }
    }

    /// Each sample is the mean of four.
    func halved() -> Plane {
        let half = Plane(size: PixelSize(width: (size.width + 1) / 2, height: (size.height + 1) / 2))
        half.across = Stretch(start: across.start / 2, length: across.length / 2)
        half.down = Stretch(start: down.start / 2, length: down.length / 2)
        let (pairs, last) = (size.width / 2, size.width - 1)
        for y in 0..<half.size.height {
            let (upper, lower, result) = (row(2 * y), row(min(2 * y + 1, size.height - 1)), half.row(y))
            for x in 0..<pairs {
                let sum = Self.sum(ofPair: x, in: upper) &+ Self.sum(ofPair: x, in: lower)
                result[x] = UInt8(truncatingIfNeeded: (sum &+ 2) >> 2)
            }
            if pairs < half.size.width { result[pairs] = UInt8((Int(upper[last]) + Int(lower[last]) + 1) / 2) }
        }
        return half
    }

    /// Both are read at once, which the compiler turns into vector instructions.
    @inline(__always) private static func sum(ofPair index: Int, in row: UnsafeRawPointer) -> UInt16 {
        let pair = row.loadUnaligned(fromByteOffset: 2 &* index, as: UInt16.self)
        return pair & 255 &+ pair >> 8
    }

    /// Squeezes 0...255 into `range`, in place.
    func narrow(to range: ClosedRange<UInt16>) {
        // In 256ths, with the error of the rounded factor spread to both sides of the middle, so that grey stays grey.
        let exact = Double(range.upperBound - range.lowerBound) * 256 / 255
        let factor = UInt16(exact.rounded())
        let offset = UInt16(Double(range.lowerBound) * 256 + 128 * (exact - Double(factor)) + 128)
        let width = size.width
        for y in 0..<size.height {
            let line = row(y)
            for x in 0..<width { line[x] = UInt8(truncatingIfNeeded: (UInt16(line[x]) &* factor &+ offset) >> 8) }
        }
    }

    /// The one nearest to a point, given as shares of the picture's width and height.
    func sample(at point: SIMD2<Double>) -> UInt8 {
        row(Int(down.start + down.length * point.y))[Int(across.start + across.length * point.x)]
    }
}
