import MediaModel

/// The rows of a TIFF that is grey or RGB in 8 or 16 bits, in strips of LZW, as editors and scanners compress it.
///
/// libtiff could give them, but puts each string together a byte at a time.
final class TIFFDecoder: RowDecoder {
    private static let longestStrip = 1 << 27

    let size: PixelSize
    let format: PixelFormat
    private let file: any ByteSource
    private let strips: TIFFLayout.LZWStrips
    private let expander: LZWExpander
    private let rowLength: Int
    private let rowsInStrip: Int
    private var strip: UnsafeMutablePointer<UInt8>?
    private var rowsRead = 0

    /// `size` is the stored one, and within the limits.
    init?(_ file: any ByteSource, layout: TIFFLayout, size: PixelSize) {
        guard let strips = layout.lzwStrips else { return nil }
        format = PixelFormat(bands: layout.colourBands, depth: strips.bits == 8 ? .eightBits : .sixteenBitsNative)
        rowLength = size.width * format.bytesPerPixel
        rowsInStrip = min(layout.rowsReadAtOnce, size.height)
        guard rowsInStrip > 0, rowsInStrip * rowLength <= Self.longestStrip,
            strips.places.count == (size.height + rowsInStrip - 1) / rowsInStrip,
            strips.places.allSatisfy({ $0.count <= Self.longestStrip })
        else { return nil }
        self.size = size
        self.file = file
        self.strips = strips
        expander = LZWExpander(capacity: rowsInStrip * rowLength)
    }

    func nextRow() -> UnsafeRawPointer? {
        let (number, y) = rowsRead.quotientAndRemainder(dividingBy: rowsInStrip)
        if y == 0 {
            let place = strips.places[number]
            let length = min(rowsInStrip, size.height - rowsRead) * rowLength
            strip = file.part(at: place.lowerBound, count: place.count).flatMap { expander.expand($0, to: length) }
        }
        guard let strip else { return nil }
        let row = UnsafeMutableRawPointer(strip + y * rowLength)
        if strips.bits == 8 { restore(row, as: UInt8.self) } else { restore(row, as: UInt16.self) }
        rowsRead += 1
        return UnsafeRawPointer(row)
    }

    /// Puts the samples in this processor's byte order, and adds them up where they are differences.
    private func restore<Sample: FixedWidthInteger & BitwiseCopyable>(_ row: UnsafeMutableRawPointer, as: Sample.Type) {
        let (isBigEndian, step) = (strips.isBigEndian, format.bytesPerPixel)
        let kept: Sample = strips.holdsDifferences ? .max : 0
        for band in 0..<format.bands {
            var sample: Sample = 0
            var place = row + band * MemoryLayout<Sample>.size
            for _ in 0..<size.width {
                let stored = place.loadUnaligned(as: Sample.self)
                sample = (sample & kept) &+ (isBigEndian ? Sample(bigEndian: stored) : Sample(littleEndian: stored))
                place.storeBytes(of: sample, as: Sample.self)
                place += step
            }
        }
    }
}
