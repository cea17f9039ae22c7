import CDe265
import MediaModel

/// One tile of a HEIC, which libde265 decodes on the calling thread.
struct HEVCFrame {
    /// Otherwise the library would work out its tables again whenever it had been without a decoder.
    private static let isLibraryStarted = de265_init() == DE265_OK

    private let image: OpaquePointer

    /// The frame must not outlive `use`. Nil if the decoder so much as warns.
    static func decoding<Value>(_ tile: HEVCPicture.Tile, use: (HEVCFrame) -> Value?) -> Value? {
        guard isLibraryStarted, let units = tile.units, let decoder = de265_new_decoder() else { return nil }
        defer { de265_free_decoder(decoder) }
        for unit in units {
            let status = unit.withUnsafeBytes { de265_push_NAL(decoder, $0.baseAddress, Int32($0.count), 0, nil) }
            guard status == DE265_OK else { return nil }
        }
        de265_flush_data(decoder)
        var hasMore: Int32 = 1
        // The decoder says that it has more for as long as a picture waits to be taken.
        while hasMore != 0, de265_peek_next_picture(decoder) == nil {
            guard de265_decode(decoder, &hasMore) == DE265_OK else { return nil }
        }
        guard de265_get_warning(decoder) == DE265_OK, let image = de265_peek_next_picture(decoder) else { return nil }
        return use(HEVCFrame(image: image))
    }

    var size: PixelSize { size(ofChannel: 0) }

    /// The pixels that share a colour sample. Nil for a grey frame.
    var chromaBlock: PixelSize? {
        switch de265_get_chroma_format(image) {
        case de265_chroma_420: PixelSize(square: 2)
        case de265_chroma_422: PixelSize(width: 2, height: 1)
        case de265_chroma_444: PixelSize(square: 1)
        default: nil
        }
    }

    var coding: YCbCrCoding {
        YCbCrCoding(
            matrix: Int(de265_get_image_matrix_coefficients(image)),
            isFullRange: de265_get_image_full_range_flag(image) != 0)
    }

    /// Whether the decoder never came to the last pixel of a frame in YCbCr, where three zeros are no colour.
    var isUnfinished: Bool {
        (Int32(0)..<3).allSatisfy { channel in
            var stride: Int32 = 0
            guard let start = de265_get_image_plane(image, channel, &stride) else { return true }
            let size = size(ofChannel: channel)
            let sampleBytes = de265_get_bits_per_pixel(image, channel) > 8 ? 2 : 1
            let last = start + (size.height - 1) * Int(stride) + (size.width - 1) * sampleBytes
            return (0..<sampleBytes).allSatisfy { last[$0] == 0 }
        }
    }

    /// Call it before any HEIC is decoded, here or by libheif. The header of `CDe265` says why.
    static func startPicturesBlank() { gridsite_zero_new_memory() }

    /// Copies as much as fits, in eight bits, to where that column and row of a grid of such frames lie.
    func copy(into planes: Planes, column: Int, row: Int) -> Bool {
        for (channel, plane) in zip(Int32(0)..., planes.colourPlanes) {
            var stride: Int32 = 0
            guard let start = de265_get_image_plane(image, channel, &stride) else { return false }
            let size = size(ofChannel: channel)
            let (left, top) = (column * size.width, row * size.height)
            let needed = PixelSize(width: plane.size.width - left, height: plane.size.height - top)
            let bits = de265_get_bits_per_pixel(image, channel)
            guard needed.width > 0, needed.height > 0, (8...16).contains(bits) else { return false }
            for y in 0..<min(size.height, needed.height) {
                Self.copy(
                    min(size.width, needed.width), from: start + y * Int(stride), bits: bits,
                    to: plane.row(top + y) + left)
            }
        }
        return true
    }

    private func size(ofChannel channel: Int32) -> PixelSize {
        PixelSize(
            width: Int(de265_get_image_width(image, channel)), height: Int(de265_get_image_height(image, channel)))
    }

    private static func copy(
        _ count: Int, from source: UnsafeRawPointer, bits: Int32, to target: UnsafeMutablePointer<UInt8>
    ) {
        guard bits > 8 else { return UnsafeMutableRawPointer(target).copyMemory(from: source, byteCount: count) }
        let shift = UInt32(bits - 8)
        let half: UInt32 = 1 << (shift - 1)
        for x in 0..<count {
            let sample = UInt32(source.loadUnaligned(fromByteOffset: 2 &* x, as: UInt16.self))
            target[x] = UInt8(truncatingIfNeeded: min((sample &+ half) &>> shift, 255))
        }
    }
}

extension HEVCPicture.Tile {
    /// Its NAL units: the parameter sets of its configuration, and then its own. Nil if one is cut short.
    fileprivate var units: [Bytes]? {
        // The configuration's 22nd byte says how wide the data's lengths are. Lists of parameter sets follow it.
        var header = ByteCursor(configuration.dropFirst(21))
        let lengthWidth = header.next(1) & 3 + 1
        var units: [Bytes] = []
        for _ in 0..<header.next(1) {
            _ = header.next(1)
            for _ in 0..<header.next(2) where !header.hasRunOut { units.append(header.nextRun(lengthWidth: 2)) }
        }
        var body = ByteCursor(data)
        while !body.isAtEnd, !body.hasRunOut { units.append(body.nextRun(lengthWidth: lengthWidth)) }
        let isWhole =
            !header.hasRunOut && !body.hasRunOut && units.allSatisfy { (2...Int(Int32.max)).contains($0.count) }
        return isWhole ? units : nil
    }
}
