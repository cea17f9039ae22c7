/// JPEG's colour model (JFIF): full-range BT.601, as (luma, blue, red).
enum YCbCr {
    static func rgb(_ colour: SIMD3<Float>) -> (UInt8, UInt8, UInt8) {
        func byte(_ value: Float) -> UInt8 { UInt8(truncatingIfNeeded: Int(min(max(value + 0.5, 0), 255))) }
        let (blue, red) = (colour.y - 128, colour.z - 128)
        return (
            byte(colour.x + 1.402 * red), byte(colour.x - 0.344136 * blue - 0.714136 * red),
            byte(colour.x + 1.772 * blue)
        )
    }

    /// The change of luma, blue and red that a change of red, green and blue makes.
    static func change(red: Float, green: Float, blue: Float) -> SIMD3<Float> {
        let luma = 0.299 * red + 0.587 * green + 0.114 * blue
        return SIMD3(luma, (blue - luma) / 1.772, (red - luma) / 1.402)
    }
}
