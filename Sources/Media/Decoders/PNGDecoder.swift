import MediaModel

/// The rows of a PNG that is grey or RGB in 8 or 16 bits, and not interlaced.
///
/// libpng could give them, but spends most of a build in zlib, and cannot be given another inflater.
final class PNGDecoder: RowDecoder {
    /// The inflater is slow to give a little at a time.
    private static let batchLength = 1 << 19

    let size: PixelSize
    let format: PixelFormat
    private let inflater: StreamInflater
    private let rowLength: Int
    private let rowsInBatch: Int
    /// Filtered rows, each after the byte that names its filter.
    private let batch: AlignedBuffer
    private var current: AlignedBuffer
    private var previous: AlignedBuffer
    private var rowsRead = 0

    init?(_ file: any ByteSource) {
        let chunks = PNGChunks(file)
        guard let header = chunks.colourChunks["IHDR"], !chunks.hasTransparentColour,
            let format = Self.format(in: header),
            let width = header.number(at: 0, width: 4), let height = header.number(at: 4, width: 4),
            (try? MediaLimits.check(PixelSize(width: width, height: height))) != nil,
            let inflater = StreamInflater(file, stretches: chunks.imageData)
        else { return nil }
        size = PixelSize(width: width, height: height)
        self.format = format
        self.inflater = inflater
        rowLength = width * format.bytesPerPixel
        rowsInBatch = min(height, 1 + Self.batchLength / (1 + rowLength))
        batch = AlignedBuffer(count: rowsInBatch * (1 + rowLength) + PNGFilter.padding)
        current = AlignedBuffer(count: rowLength + PNGFilter.padding)
        previous = AlignedBuffer(count: rowLength + PNGFilter.padding)
        // Above the first row there are zeros.
        current.start.update(repeating: 0, count: rowLength)
    }

    func nextRow() -> UnsafeRawPointer? {
        let place = rowsRead % rowsInBatch
        if place == 0, !readBatch() { return nil }
        let filtered = batch.start + place * (1 + rowLength)
        guard let filter = PNGFilter(rawValue: filtered[0]) else { return nil }
        swap(&current, &previous)
        filter.undo(
            filtered + 1, below: previous.start, into: current.start, count: rowLength, step: format.bytesPerPixel)
        rowsRead += 1
        return UnsafeRawPointer(current.start)
    }

    private func readBatch() -> Bool {
        let rowsLeft = size.height - rowsRead
        let count = min(rowsInBatch, rowsLeft) * (1 + rowLength)
        // Asking for a byte beyond the last row has the inflater come to the stream's checksum.
        let surplus = rowsLeft <= rowsInBatch ? 1 : 0
        return inflater.read(count + surplus, into: batch.start) == count
    }

    /// After the size come the bit depth, the colour type, and the methods of compression, filtering and interlacing.
    private static func format(in header: Bytes) -> PixelFormat? {
        let bandsByColourType = [0: 1, 2: 3, 4: 2, 6: 4]
        let depthsByBits: [Int: PixelFormat.Depth] = [8: .eightBits, 16: .sixteenBitsBigEndian]
        guard let depth = header.number(at: 8, width: 1).flatMap({ depthsByBits[$0] }),
            let bands = header.number(at: 9, width: 1).flatMap({ bandsByColourType[$0] }),
            header.number(at: 10, width: 3) == 0
        else { return nil }
        return PixelFormat(bands: bands, depth: depth)
    }
}
