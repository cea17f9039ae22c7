/// How a PNG predicts each byte of a row from those to its left and above it. It stores only the difference.
enum PNGFilter: UInt8 {
    case none, sub, up, average, paeth

    /// All the bytes of a pixel are worked on at once, in a vector as long as the longest pixel.
    private typealias Pixel = SIMD8<Int16>

    /// So many bytes beyond the end of a row may be read or written.
    static let padding = 8

    /// `step` is the length of a pixel.
    func undo(
        _ filtered: UnsafePointer<UInt8>, below above: UnsafePointer<UInt8>, into row: UnsafeMutablePointer<UInt8>,
        count: Int, step: Int
    ) {
        @inline(__always) func add(_ predict: (_ left: Pixel, _ up: Pixel, _ upLeft: Pixel) -> Pixel) {
            var (left, upLeft) = (Pixel.zero, Pixel.zero)
            for start in stride(from: 0, to: count, by: step) {
                let up = Self.pixel(at: above + start)
                left = (Self.pixel(at: filtered + start) &+ predict(left, up, upLeft)) & 255
                upLeft = up
                UnsafeMutableRawPointer(row + start).storeBytes(
                    of: .init(truncatingIfNeeded: left), as: SIMD8<UInt8>.self)
            }
        }
        switch self {
        case .none: row.update(from: filtered, count: count)
        case .sub: add { left, _, _ in left }
        case .up: for index in 0..<count { row[index] = filtered[index] &+ above[index] }
        case .average: add { left, up, _ in (left &+ up) &>> 1 }
        case .paeth: add(Self.paethPrediction)
        }
    }

    @inline(__always) private static func pixel(at start: UnsafeRawPointer) -> Pixel {
        Pixel(truncatingIfNeeded: start.loadUnaligned(as: SIMD8<UInt8>.self))
    }

    /// Whichever neighbour is nearest to `left + up - upLeft`, in few steps, since each pixel waits for the one before.
    ///
    /// That is the higher of `left` and `up` if `upLeft` is in the lowest third between them or below, the lower if it
    /// is in the highest third or above, and otherwise `upLeft`.
    @inline(__always) private static func paethPrediction(left: Pixel, up: Pixel, upLeft: Pixel) -> Pixel {
        let (lower, higher) = (pointwiseMin(left, up), pointwiseMax(left, up))
        let place = (3 &* upLeft &- up) &- left
        // Shifts make these masks, since Swift would compile a comparison of vectors one lane at a time.
        let isAboveLowest = (lower &- place) &>> 15
        let isBelowHighest = (place &- higher) &>> 15
        return upLeft &+ ((higher &- upLeft) & ~isAboveLowest) &+ ((lower &- upLeft) & ~isBelowHighest)
    }
}
