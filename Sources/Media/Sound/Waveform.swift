import MediaModel

/// The picture of a recording: bars as high as it is loud, from its start to its end.
struct Waveform {
    static let size = PixelSize(width: 1200, height: 800)

    private static let barCount = 48
    private static let barWidth = 12
    private static let barStep = 20
    private static let highestBar = 440.0
    private static let samplesInBar = 4000
    private static let ground: [UInt8] = [0x24, 0x2b, 0x33]
    private static let ink: [UInt8] = [0xc9, 0xd6, 0xe2]

    /// From 0 to 1, which the loudest bar has.
    let levels: [Double]

    /// The samples have sixteen bits, the lower byte first.
    init(samples: [UInt8]) {
        let count = samples.count / 2
        let loudness = (0..<Self.barCount).map { bar in
            let part = count * bar / Self.barCount..<count * (bar + 1) / Self.barCount
            let places = stride(from: part.lowerBound, to: part.upperBound, by: 1 + part.count / Self.samplesInBar)
            let values = places.map { Double(Int16(samples[2 * $0]) | Int16(samples[2 * $0 + 1]) &<< 8) }
            return (values.reduce(0) { $0 + $1 * $1 } / Double(max(1, values.count))).squareRoot()
        }
        let loudest = max(1, loudness.max() ?? 1)
        levels = loudness.map { $0 / loudest }
    }

    var bitmap: Bitmap {
        let size = Self.size
        let margin = (size.width - Self.barCount * Self.barStep + Self.barStep - Self.barWidth) / 2
        let blank = Array(repeatElement(Self.ground, count: size.width).joined())
        let stroke = Array(repeatElement(Self.ink, count: Self.barWidth).joined())
        var samples: [UInt8] = []
        for y in 0..<size.height {
            let distance = abs(Double(2 * y + 1 - size.height))
            var row = blank
            // Silence is a row of dots.
            for (bar, level) in levels.enumerated()
            where distance <= max(Double(Self.barWidth), level * Self.highestBar) {
                let start = 3 * (margin + bar * Self.barStep)
                row.replaceSubrange(start..<start + stroke.count, with: stroke)
            }
            samples += row
        }
        return Bitmap(size: size, samples: samples)
    }
}
