import MediaModel

/// A picture as its file has it, ready for a decoder.
struct EncodedPicture {
    enum Storage {
        case memory([UInt8])
        /// Read piece by piece, by the libvips operation of that name.
        case file(SourceFile, loader: String)
    }

    let format: FileFormat
    let storage: Storage

    init(_ bytes: [UInt8], format: FileFormat) {
        self.format = format
        storage = .memory(bytes)
    }

    /// Reads the whole file, unless its format streams.
    init(_ file: SourceFile, format: FileFormat) throws(MediaProblem) {
        self.format = format
        if let loader = Self.streamingLoader(for: format) {
            storage = .file(file, loader: loader)
        } else {
            storage = .memory(try file.bytes())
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
        case .file(let file, _): file
        }
    }

    static func streams(_ format: FileFormat) -> Bool { streamingLoader(for: format) != nil }

    /// These are the files that run to hundreds of megabytes. The other decoders want all the bytes at once.
    private static func streamingLoader(for format: FileFormat) -> String? {
        switch format {
        case .tiff: "tiffload_source"
        case .png: "pngload_source"
        default: nil
        }
    }
}
