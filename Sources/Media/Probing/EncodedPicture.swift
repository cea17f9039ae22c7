import MediaModel

/// A picture as its file has it, ready for a decoder.
struct EncodedPicture {
    enum Storage {
        case memory([UInt8])
        /// Read piece by piece.
        case file(SourceFile)
    }

    let format: FileFormat
    let storage: Storage
    /// Of a TIFF, from 0. Nil for its first full page.
    private(set) var page: Int?

    init(_ bytes: [UInt8], format: FileFormat) {
        self.format = format
        let mended = format.isHEIF ? HEIF.asStill(bytes[...]) ?? HEIF(bytes[...])?.withoutToneMaps : nil
        storage = .memory(mended ?? bytes)
    }

    init(streaming file: SourceFile, format: FileFormat, page: Int? = nil) {
        self.format = format
        self.page = page
        storage = .file(file)
    }

    /// Reads the whole file, unless its format streams.
    init(_ file: SourceFile, format: FileFormat) throws(MediaProblem) {
        if Self.streams(format) {
            self.init(streaming: file, format: format)
        } else {
            self.init(try file.bytes(), format: format)
        }
    }

    /// Nil if it streams.
    var bytes: [UInt8]? {
        guard case .memory(let bytes) = storage else { return nil }
        return bytes
    }

    var source: any ByteSource {
        switch storage {
        case .memory(let bytes): bytes[...]
        case .file(let file): file
        }
    }

    /// These are the files that run to hundreds of megabytes. The other decoders want all the bytes at once.
    static func streams(_ format: FileFormat) -> Bool { format == .tiff || format == .png }
}
