import MediaModel

/// Takes planes from another matrix, or from video's range, to JPEG's colour model.
struct YCbCrRecoding {
    /// The shares of red and of blue in luma, by the matrix's code point. An unspecified one is taken for JPEG's.
    private static let weights: [Int: (red: Float, blue: Float)] = [
        1: (0.2126, 0.0722), 2: (0.299, 0.114), 5: (0.299, 0.114), 6: (0.299, 0.114), 9: (0.2627, 0.0593),
    ]

    private let isNeeded: Bool
    private let black: Int32
    /// What a step of each plane adds to the new luma, blue and red, in 65,536ths.
    private let perLuma: Int32
    private let perBlue: SIMD3<Int32>
    private let perRed: SIMD3<Int32>

    /// Nil for a coding that is not YCbCr, or is rare.
    init?(from coding: YCbCrCoding) {
        guard let (red, blue) = Self.weights[coding.matrix] else { return nil }
        isNeeded = !coding.isFullRange || red != 0.299
        black = coding.isFullRange ? 0 : 16
        let (lumaRange, chromaRange): (Float, Float) = coding.isFullRange ? (255, 255) : (219, 224)
        perLuma = Int32((65536 * 255 / lumaRange).rounded())
        // At one luma, whatever red or blue gains is taken from green.
        let green = 1 - red - blue
        let towardsBlue = YCbCr.change(red: 0, green: -blue / green, blue: 1) * 2 * (1 - blue)
        let towardsRed = YCbCr.change(red: 1, green: -red / green, blue: 0) * 2 * (1 - red)
        perBlue = SIMD3(towardsBlue * 65536 * 255 / chromaRange, rounding: .toNearestOrEven)
        perRed = SIMD3(towardsRed * 65536 * 255 / chromaRange, rounding: .toNearestOrEven)
    }

    /// In place.
    func apply(to planes: Planes, chromaBlock block: PixelSize) {
        guard isNeeded else { return }
        let (width, chromaWidth) = (planes.luma.size.width, planes.blue.size.width)
        let lumaChanges = UnsafeMutablePointer<Int32>.allocate(capacity: chromaWidth * block.width)
        defer { lumaChanges.deallocate() }
        for y in 0..<planes.blue.size.height {
            let (blues, reds) = (planes.blue.row(y), planes.red.row(y))
            for x in 0..<chromaWidth {
                let colour = perBlue &* (Int32(blues[x]) &- 128) &+ perRed &* (Int32(reds[x]) &- 128)
                lumaChanges[x &* block.width] = colour.x
                lumaChanges[(x &+ 1) &* block.width &- 1] = colour.x
                blues[x] = Self.byte(colour.y &+ 128 << 16)
                reds[x] = Self.byte(colour.z &+ 128 << 16)
            }
            for row in y * block.height..<min((y + 1) * block.height, planes.luma.size.height) {
                let line = planes.luma.row(row)
                for x in 0..<width { line[x] = Self.byte((Int32(line[x]) &- black) &* perLuma &+ lumaChanges[x]) }
            }
        }
    }

    private static func byte(_ value: Int32) -> UInt8 {
        UInt8(truncatingIfNeeded: min(max((value &+ 1 << 15) >> 16, 0), 255))
    }
}
