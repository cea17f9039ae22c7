import CBrotli

/// The boxes of a JPEG XL file, whose metadata libvips 8.14 does not read.
struct JPEGXL {
    private static let longestMetadata = 1 << 24

    private let file: Bytes
    /// Empty for a bare code stream.
    private let boxes: [Box]

    init(_ file: Bytes) {
        self.file = file
        boxes = file.has("JXL ", at: 4) ? Box.all(in: file) : []
    }

    /// Its box starts with the offset of the TIFF structure.
    var exif: Exif? {
        guard let block = metadata("Exif"), let offset = block.number(at: 0, width: 4) else { return nil }
        return Exif(block.dropFirst(4 + offset))
    }

    var xmp: Bytes? { metadata("xml ") }

    var pictureData: [Range<Int>]? {
        let parts = boxes.filter { $0.type == "jxlc" || $0.type == "jxlp" }
        return parts.isEmpty ? nil : parts.map(\.body)
    }

    /// A `brob` box holds another's type, and its contents compressed with Brotli.
    private func metadata(_ type: String) -> Bytes? {
        if let plain = boxes[type] { return plain.contents(in: file) }
        let compressed = boxes.lazy.filter { $0.type == "brob" }.compactMap { $0.contents(in: file)?.after(type) }
        guard let packed = compressed.first else { return nil }
        let unpacked = [UInt8](unsafeUninitializedCapacity: Self.longestMetadata) { buffer, count in
            count = buffer.count
            let result = BrotliDecoderDecompress(packed.count, Array(packed), &count, buffer.baseAddress)
            if result != BROTLI_DECODER_RESULT_SUCCESS { count = 0 }
        }
        return unpacked[...]
    }
}
