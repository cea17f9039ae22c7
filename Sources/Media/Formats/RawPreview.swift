import MediaModel

/// The largest JPEG that a camera has put in its RAW file.
///
/// Each maker points at it in another way, and new cameras keep coming, so it is found by its own
/// first bytes. The sensor's data may be a JPEG too, but of the lossless kind.
struct RawPreview {
    /// A smaller one is not worth showing.
    static let leastLength = 1400

    let bytes: [UInt8]
    let header: PictureHeader

    /// Chance bytes start as a JPEG does a few times in a file, and a tiled DNG some thousand times.
    private static let mostCandidates = 20_000
    private static let longestHeader = 1 << 18

    init?(in file: Bytes) {
        var best: (start: Int, segments: JPEGSegments, pixelCount: Int)?
        for start in file.offsets(of: [0xff, 0xd8, 0xff]).prefix(Self.mostCandidates) {
            let candidate = file.dropFirst(start).prefix(Self.longestHeader)
            guard let segments = JPEGSegments(candidate), let size = Self.size(ofPhoto: segments) else { continue }
            if size.pixelCount > best?.pixelCount ?? 0 { best = (start, segments, size.pixelCount) }
        }
        guard let best else { return nil }
        let rest = file.dropFirst(best.start)
        let end = best.segments.endOfScans(in: rest)
        bytes = Array(rest.prefix(end.offset + (end.isMarked ? 2 : 0)))
        guard let header = PictureHeader(jpeg: bytes[...], of: bytes[...]) else { return nil }
        self.header = header
    }

    var isLargeEnough: Bool { header.storedSize.longEdge >= Self.leastLength }

    /// Nil unless it has three channels of eight bits, and its segments follow each other without a gap.
    private static func size(ofPhoto segments: JPEGSegments) -> PixelSize? {
        let ends = [2] + segments.all.map(\.place.upperBound)
        let starts = segments.all.map(\.place.lowerBound) + [segments.scanStart]
        guard zip(ends, starts).allSatisfy({ $1 - $0 < 16 }) else { return nil }
        guard let frame = segments.all.first(where: { (0xc0...0xc2).contains($0.marker) })?.body else { return nil }
        guard frame.first == 8, frame.number(at: 5, width: 1) == 3 else { return nil }
        return PixelSize(width: frame.number(at: 3, width: 2) ?? 0, height: frame.number(at: 1, width: 2) ?? 0)
    }
}
