import Files
import MediaModel

/// The open file of a source. It sees to it that renditions come from the very bytes that the
/// content hash names.
struct ProbedFile {
    let file: SourceFile
    let format: FileFormat
    let facts: MediaFacts
    /// Whether any write since it was opened would show in its stamp.
    private let wasSettled: Bool

    init(_ source: MediaSource) throws(RenderFailure) {
        let file = try Self.reading { () throws(MediaProblem) in try SourceFile(path: source.path) }
        let start = try Self.reading { () throws(MediaProblem) in try file.bytes(count: FileFormat.signatureLength) }
        guard file.count == source.facts.byteCount, let format = FileFormat(start: start[...]) else {
            throw .sourceChanged
        }
        self.file = file
        self.format = format
        facts = source.facts
        wasSettled = file.stamp.isSettled
    }

    func verifiedPicture() throws(RenderFailure) -> EncodedPicture {
        let picture = try Self.reading { () throws(MediaProblem) in try EncodedPicture(file, format: format) }
        if let bytes = picture.bytes {
            guard Digest(of: bytes[...]).hex == facts.contentHash else { throw .sourceChanged }
        } else {
            try verifyHash()
        }
        return picture
    }

    func verifyHash() throws(RenderFailure) {
        let digest = try Self.reading(file.digest)
        guard digest.hex == facts.contentHash else { throw .sourceChanged }
    }

    /// For work that reads the file after its hash was verified. Neither its result nor its
    /// failure counts if the file changed meanwhile, or could not be read.
    func watching<Value>(_ work: () throws(RenderFailure) -> Value) throws(RenderFailure) -> Value {
        let result = try Self.reading { () throws(MediaProblem) in
            try file.checkingReads { Result(catching: work) }
        }
        guard FileStamp(path: file.path) == file.stamp else { throw .sourceChanged }
        if !wasSettled { try verifyHash() }
        return try result.get()
    }

    /// The probe could read this file. Unless the machine is at fault, a failure to read it now
    /// is a change, which the next probe names.
    private static func reading<Value>(_ read: () throws(MediaProblem) -> Value) throws(RenderFailure) -> Value {
        do {
            return try read()
        } catch .unavailable(let text) {
            throw .unavailable(text)
        } catch {
            throw .sourceChanged
        }
    }
}
