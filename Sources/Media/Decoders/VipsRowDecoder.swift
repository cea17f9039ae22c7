import CVips
import MediaModel

/// The rows of a picture that libvips decodes, on the calling thread.
final class VipsRowDecoder: RowDecoder {
    let size: PixelSize
    let format: PixelFormat
    private let rows: VipsRows
    private var rowsRead = 0

    /// Nil unless it is grey or RGB, in 8 or 16 bits.
    init?(_ picture: VipsPicture) {
        guard let format = Self.format(of: picture), let rows = VipsRows(of: picture) else { return nil }
        size = picture.size
        self.format = format
        self.rows = rows
    }

    func nextRow() -> UnsafeRawPointer? {
        defer { rowsRead += 1 }
        return rows.samples(ofRow: rowsRead)
    }

    private static func format(of picture: VipsPicture) -> PixelFormat? {
        switch (picture.interpretation, picture.sampleFormat, picture.bandCount) {
        case (VIPS_INTERPRETATION_B_W, VIPS_FORMAT_UCHAR, 1...2), (VIPS_INTERPRETATION_sRGB, VIPS_FORMAT_UCHAR, 3...4):
            PixelFormat(bands: picture.bandCount, depth: .eightBits)
        case (VIPS_INTERPRETATION_GREY16, VIPS_FORMAT_USHORT, 1...2),
            (VIPS_INTERPRETATION_RGB16, VIPS_FORMAT_USHORT, 3...4):
            PixelFormat(bands: picture.bandCount, depth: .sixteenBitsNative)
        default:
            nil
        }
    }
}
