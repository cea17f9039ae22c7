import MediaModel

/// A picture as JPEG keeps it: brightness, and two planes of colour that are usually smaller.
struct Planes {
    var luma: Plane
    var blue: Plane
    var red: Plane

    var all: [Plane] { [luma, blue, red] }

    /// At a point that is given as shares of the width and the height.
    func colour(at point: SIMD2<Double>) -> SIMD3<Float> {
        SIMD3(Float(luma.sample(at: point)), Float(blue.sample(at: point)), Float(red.sample(at: point)))
    }

    func map(_ transform: (Plane) -> Plane) -> Planes {
        Planes(luma: transform(luma), blue: transform(blue), red: transform(red))
    }

    /// `region` of a picture whose full size is `whole`, at `size`, with a colour sample to each `block` pixels square.
    /// An odd size takes one more row or column than it shows, which is how the encoders want it.
    func resampled(_ region: PixelRect, of whole: PixelSize, to size: PixelSize, block: Int) -> Planes? {
        let blocks = PixelSize(width: (size.width + block - 1) / block, height: (size.height + block - 1) / block)
        let width = Double(region.size.width * blocks.width * block) / Double(size.width)
        let height = Double(region.size.height * blocks.height * block) / Double(size.height)
        func resample(_ plane: Plane, samplesInBlock count: Int) -> Plane? {
            let geometry = Resampler.Geometry(
                source: plane.size, across: plane.across.part(from: region.x, count: width, of: whole.width),
                down: plane.down.part(from: region.y, count: height, of: whole.height),
                target: PixelSize(width: blocks.width * count, height: blocks.height * count))
            return Resampler.shared(for: geometry)?.resample(plane)
        }
        guard let luma = resample(luma, samplesInBlock: block), let blue = resample(blue, samplesInBlock: 1),
            let red = resample(red, samplesInBlock: 1)
        else { return nil }
        return Planes(luma: luma, blue: blue, red: red)
    }
}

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
