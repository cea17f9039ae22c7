import MediaModel

/// A decoder that gives rows of pixels, from the top down.
protocol RowDecoder: AnyObject {
    var size: PixelSize { get }
    var format: PixelFormat { get }
    /// It lasts until the next call. Nil if the picture is damaged.
    func nextRow() -> UnsafeRawPointer?
}

/// How the samples of a pixel lie in a row.
struct PixelFormat {
    enum Depth {
        case eightBits, sixteenBitsBigEndian, sixteenBitsNative
    }

    /// 1 for grey and 3 for RGB, and one more for an alpha that is not multiplied in.
    var bands: Int
    var depth: Depth

    var hasAlpha: Bool { bands % 2 == 0 }
    var bytesPerPixel: Int { depth == .eightBits ? bands : 2 * bands }
}
