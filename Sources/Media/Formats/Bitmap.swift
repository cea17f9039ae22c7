import MediaModel

/// Pixels in memory, a byte a sample.
struct Bitmap {
    var size: PixelSize
    /// 1 for grey, 3 for RGB, 4 with an alpha that is not multiplied in.
    var bands: Int
    var samples: [UInt8]

    /// All zeros. It throws where an array that cannot have its memory would end the process.
    init(size: PixelSize, bands: Int) throws(MediaProblem) {
        if let shortage = Shortage.present(bytes: size.pixelCount * bands) { throw MediaProblem(shortage) }
        self.init(size: size, samples: [UInt8](repeating: 0, count: size.pixelCount * bands))
    }

    init(size: PixelSize, samples: [UInt8]) {
        self.size = size
        self.samples = samples
        bands = samples.count / size.pixelCount
    }

    var withoutAlpha: Bitmap {
        guard bands == 4 else { return self }
        return Bitmap(size: size, samples: samples.indices.filter { $0 % 4 != 3 }.map { samples[$0] })
    }
}
