import MediaModel

/// How a TIFF stores its picture, as far as its decoders need to be told.
struct TIFFLayout {
    /// Counted from 0. A scanner may put a small preview first.
    let page: Int
    private let tags: TIFFDirectory
    private let fileLength: Int

    private enum Tag {
        static let subfileType = 254
        static let bitsPerSample = 258
        static let compression = 259
        static let photometric = 262
        static let fillOrder = 266
        static let stripOffsets = 273
        static let samplesPerPixel = 277
        static let rowsPerStrip = 278
        static let stripLengths = 279
        static let planarConfiguration = 284
        static let predictor = 317
        static let tileHeight = 323
        static let tileOffsets = 324
        static let tileLengths = 325
        static let extraSamples = 338
        static let sampleFormat = 339
        /// All that say how the strips become pixels.
        static let decoding = [
            256, 257, 258, 259, 262, 266, 277, 278, 284, 292, 293, 317, 320, 322, 323, 338, 339, 347, 529, 530, 532,
        ]
    }

    /// Of the page that is `wanted`, or else of the first that is no preview.
    init?(_ file: some ByteSource, page wanted: Int? = nil) {
        page = wanted ?? Self.fullPages(in: file, among: 4).first ?? 0
        guard let tags = Self.directories(in: file).dropFirst(page).first(where: { _ in true }) else { return nil }
        self.tags = tags
        fileLength = file.count
    }

    /// The numbers of the pages that are no previews, among the first `count`.
    static func fullPages(in file: some ByteSource, among count: Int) -> [Int] {
        let isPreview = directories(in: file).prefix(count).map { ($0.integer(Tag.subfileType) ?? 0) & 1 == 1 }
        return isPreview.indices.filter { !isPreview[$0] }
    }

    /// A damaged file may lead round in a circle for ever.
    private static func directories(in file: some ByteSource) -> some Sequence<TIFFDirectory> {
        sequence(state: TIFFDirectory(file)) { directory in
            defer { directory = directory?.next }
            return directory
        }
    }

    var colourBands: Int {
        switch tags.integer(Tag.photometric) {
        case 0, 1: 1
        case 5: 4
        default: 3
        }
    }

    /// A further channel may also be a scanner's infrared, or a selection that an editor saved.
    var hasAlpha: Bool {
        let storedBands = tags.integer(Tag.photometric) == 3 ? 1 : colourBands
        guard tags.integer(Tag.samplesPerPixel) ?? 1 > storedBands else { return false }
        return tags.integer(Tag.extraSamples) != 0
    }

    var isLab: Bool { [8, 9, 10].contains(tags.integer(Tag.photometric)) }

    /// Samples that are signed, floating or very long do not say which value is white.
    var needsMeasuring: Bool {
        let isUnsigned = tags.integer(Tag.sampleFormat) ?? 1 == 1
        return !isLab && (!isUnsigned || tags.integer(Tag.bitsPerSample) ?? 1 > 16)
    }

    /// Whether they are grey or RGB, in 16 bits at most.
    var hasPlainSamples: Bool { colourBands != 4 && !isLab && !needsMeasuring }

    /// libtiff reads so many rows at once. One compressed strip may be the whole picture.
    var rowsReadAtOnce: Int {
        guard tags.integer(Tag.compression) ?? 1 != 1 else { return 0 }
        return tags.integer(Tag.tileHeight) ?? tags.integer(Tag.rowsPerStrip) ?? .max
    }

    /// Nil if any of it lies outside the file.
    var pictureData: [Range<Int>]? {
        let offsets = tags.integers(Tag.stripOffsets) + tags.integers(Tag.tileOffsets)
        let lengths = tags.integers(Tag.stripLengths) + tags.integers(Tag.tileLengths)
        guard !offsets.isEmpty, offsets.count == lengths.count else { return nil }
        let parts = zip(offsets, lengths)
        guard parts.allSatisfy({ $0 >= 0 && $1 >= 0 && $0 <= fileLength && $1 <= fileLength - $0 }) else { return nil }
        return parts.map { $0..<$0 + $1 }
    }

    struct LZWStrips {
        var places: [Range<Int>]
        /// Of a sample: 8 or 16.
        var bits: Int
        var isBigEndian: Bool
        /// Whether each sample is stored as its difference from that of the pixel before it.
        var holdsDifferences: Bool
    }

    /// Nil unless it is grey or RGB and no more, with its samples side by side, in strips of LZW.
    var lzwStrips: LZWStrips? {
        let depths = Set(tags.integers(Tag.bitsPerSample))
        let predictor = tags.integer(Tag.predictor) ?? 1
        let usual = [Tag.fillOrder, Tag.planarConfiguration, Tag.sampleFormat]
        guard tags.integer(Tag.compression) == 5, tags.integer(Tag.tileHeight) == nil,
            [1, 2].contains(tags.integer(Tag.photometric)), tags.integer(Tag.samplesPerPixel) ?? 1 == colourBands,
            usual.allSatisfy({ tags.integer($0) ?? 1 == 1 }), [1, 2].contains(predictor),
            depths == [8] || depths == [16], let bits = depths.first, let places = pictureData
        else { return nil }
        return LZWStrips(places: places, bits: bits, isBigEndian: tags.isBigEndian, holdsDifferences: predictor == 2)
    }

    /// libtiff takes such damage for a want of memory. Some sound files give no lengths at all.
    var isDamaged: Bool {
        let hasOffsets = tags.integer(Tag.stripOffsets) ?? tags.integer(Tag.tileOffsets) != nil
        let hasLengths = tags.integer(Tag.stripLengths) ?? tags.integer(Tag.tileLengths) != nil
        return !hasOffsets || (hasLengths && pictureData == nil)
    }

    var decodingTags: [UInt8] {
        Tag.decoding.flatMap { tag in [UInt8](tag, width: 2) + (tags.data(tag) ?? []) }
    }

    /// What is unusual in a file that has all its data, and that libvips may not read.
    var rarity: String? {
        guard pictureData != nil else { return nil }
        let bits = tags.integer(Tag.bitsPerSample) ?? 1
        let compression = tags.integer(Tag.compression) ?? 1
        let photometric = tags.integer(Tag.photometric) ?? 1
        if [32803, 34892].contains(photometric) { return "a camera's RAW data under the name of a TIFF" }
        if tags.integer(Tag.sampleFormat) == 3, bits != 32 { return "a TIFF of \(bits)-bit floating-point samples" }
        if ![1, 2, 4, 8, 16, 32].contains(bits) { return "a TIFF of \(bits)-bit samples" }
        if compression == 6 { return "a TIFF with the old kind of JPEG compression" }
        if ![1, 2, 3, 4, 5, 7, 8, 32773, 32946].contains(compression) {
            return "a TIFF with compression \(compression)"
        }
        if ![0, 1, 2, 3, 5, 8].contains(photometric), compression != 7 {
            return "a TIFF of colour model \(photometric)"
        }
        return nil
    }
}
