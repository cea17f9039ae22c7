import MediaModel

/// A picture as JPEG and WebP keep it: brightness, and two planes of colour that are usually smaller.
struct Planes {
    var luma: Plane
    var blue: Plane
    var red: Plane
    /// The opacity of a transparent picture. Its colours are premultiplied, so that those of invisible pixels do not
    /// bleed into their neighbours.
    var alpha: Plane?

    var colourPlanes: [Plane] { [luma, blue, red] }
    var all: [Plane] { alpha.map { colourPlanes + [$0] } ?? colourPlanes }

    /// At a point that is given as shares of the width and the height.
    func colour(at point: SIMD2<Double>) -> SIMD3<Float> {
        SIMD3(Float(luma.sample(at: point)), Float(blue.sample(at: point)), Float(red.sample(at: point)))
    }

    func map(_ transform: (Plane) -> Plane) -> Planes {
        Planes(luma: transform(luma), blue: transform(blue), red: transform(red), alpha: alpha.map(transform))
    }

    /// Each sample is the mean of those that it stands for.
    func reduced(to scale: DecodeScale) -> Planes {
        (0..<scale.divisor.trailingZeroBitCount).reduce(self) { planes, _ in planes.map { $0.halved() } }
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
        guard let alpha else { return Planes(luma: luma, blue: blue, red: red) }
        return resample(alpha, samplesInBlock: block).map { Planes(luma: luma, blue: blue, red: red, alpha: $0) }
    }
}

extension Planes {
    /// Yet to be filled. `chromaBlock` is the pixels that share a colour sample.
    init(size: PixelSize, chromaBlock: PixelSize, scale: DecodeScale = .full, hasAlpha: Bool = false) {
        let block = PixelSize(square: scale.divisor)
        let larger = PixelSize(width: scale.divisor * chromaBlock.width, height: scale.divisor * chromaBlock.height)
        self.init(
            luma: Plane(for: size, block: block), blue: Plane(for: size, block: larger),
            red: Plane(for: size, block: larger), alpha: hasAlpha ? Plane(for: size, block: block) : nil)
    }
}
