extension Digest {
    private static let sampleCount = 4
    private static let sampleLength = 1024

    /// Like `init(of:ranges:after:)`, but of the stretches' length and a few samples of them. Sources that are equal
    /// there are equal here, however their stretches lie.
    init(sampling source: any ByteSource, ranges: [Range<Int>]?, after start: [UInt8]) {
        let stretches = ranges ?? [0..<source.count]
        let length = stretches.reduce(0) { $0 + $1.count }
        let step = max(Self.sampleLength, (length - Self.sampleLength) / (Self.sampleCount - 1))
        let samples = (0..<Self.sampleCount).flatMap { Self.sample(at: $0 * step, of: stretches) }
        self.init(of: source, ranges: samples, after: start + [UInt8](length, width: 8))
    }

    /// `offset` counts through the stretches as if they were one.
    private static func sample(at offset: Int, of stretches: [Range<Int>]) -> [Range<Int>] {
        var parts: [Range<Int>] = []
        var (toSkip, toTake) = (offset, sampleLength)
        for stretch in stretches where toTake > 0 {
            let part = stretch.dropFirst(toSkip).prefix(toTake)
            toSkip = max(0, toSkip - stretch.count)
            toTake -= part.count
            if !part.isEmpty { parts.append(part) }
        }
        return parts
    }
}
