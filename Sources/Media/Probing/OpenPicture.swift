import MediaModel

/// A raster file, read as far as its header.
struct OpenPicture {
    /// What to decode. Of a RAW file, that may be its preview.
    let encoded: EncodedPicture
    let header: PictureHeader

    /// Ready to be decoded.
    init(_ file: SourceFile, format: FileFormat) throws(MediaProblem) {
        guard format == .raw else {
            try self.init(EncodedPicture(file, format: format))
            return
        }
        let raw = try RawFile(file.bytes())
        self.init(encoded: raw.picture, header: raw.header)
    }

    init(_ encoded: EncodedPicture) throws(MediaProblem) {
        self.init(encoded: encoded, header: try PictureHeader(encoded))
    }

    /// A video's frame is taken as it is, as browsers take the video, whatever colours ffmpeg has named in its PNG.
    init(poster: EncodedPicture) throws(MediaProblem) {
        self.init(encoded: poster, header: try VipsPicture.header(of: poster))
    }

    private init(encoded: EncodedPicture, header: PictureHeader) {
        self.encoded = encoded
        self.header = header
    }

    /// For its header and its digest alone, with as little in memory as its format allows.
    static func glancing<Value>(
        at file: SourceFile, format: FileFormat, use: (OpenPicture) -> Value
    ) throws(MediaProblem) -> Value {
        if format == .jpeg, file.count > SourceFile.pieceLength { return use(try OpenPicture(streamingJPEG: file)) }
        if EncodedPicture.streams(format) || file.count < smallFile {
            return use(try OpenPicture(file, format: format))
        }
        return try MemoryBudget.pictures.holding(2 * file.count) { () throws(MediaProblem) in
            use(try OpenPicture(file, format: format))
        }
    }

    /// Of all that decides how the picture looks, and of no metadata. So a new rating or caption in
    /// the file encodes nothing, and changes no address.
    var digest: Digest { Digest(of: encoded.source, ranges: header.pictureData, after: header.decodingFacts) }

    /// Throws for a JPEG that would come out mostly grey.
    func mended() throws(MediaProblem) -> OpenPicture {
        guard encoded.format == .jpeg, let bytes = encoded.bytes else { return self }
        return OpenPicture(encoded: EncodedPicture(try soundJPEG(bytes), format: .jpeg), header: header)
    }

    /// So many bytes are read without waiting for the budget.
    private static let smallFile = 16_000_000

    init(streamingJPEG file: SourceFile, firstReading: Int = 1 << 17) throws(MediaProblem) {
        var length = firstReading
        while true {
            if let header = PictureHeader(jpeg: try file.bytes(count: length)[...], of: file) {
                self.init(encoded: EncodedPicture(streaming: file, format: .jpeg), header: header)
                return
            }
            guard length < file.count else { throw .damaged }
            length *= 4
        }
    }
}
