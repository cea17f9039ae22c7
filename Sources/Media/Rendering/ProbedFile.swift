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
        guard file.count == source.facts.byteCount, let format = Self.format(of: file, start[...], source.facts) else {
            throw .sourceChanged
        }
        self.file = file
        self.format = format
        facts = source.facts
        wasSettled = file.stamp.isSettled
    }

    private static func format(of file: SourceFile, _ start: Bytes, _ facts: MediaFacts) -> FileFormat? {
        if facts.kind == .sound { return FileFormat(ofSound: file) }
        guard facts.page != nil else { return FileFormat(start: start, path: file.path) }
        return FileFormat(start: start) == .tiff ? .tiff : .pdf
    }

    func verifiedPicture() throws(RenderFailure) -> OpenPicture {
        if format == .pdf {
            let document = try verifiedPDF()
            return try watching { () throws(RenderFailure) in
                try rejecting { () throws(MediaProblem) in try document.picture(of: facts) }
            }
        }
        if format == .svg {
            let drawing = try verifiedDrawing()
            return try rejecting { () throws(MediaProblem) in
                try OpenPicture(EncodedPicture(drawing.cleanBytes, format: .svg))
            }
        }
        let (picture, digest) = try Self.reading { () throws(MediaProblem) in
            try file.checkingReads { () throws(MediaProblem) in
                let picture = try openPicture()
                return (picture, picture.digest)
            }
        }
        guard digest.turned(facts.extraTurn).hex == facts.contentHash else { throw .sourceChanged }
        return picture
    }

    func verifiedDrawing() throws(RenderFailure) -> SVGDocument {
        let bytes = try Self.reading { () throws(MediaProblem) in try file.bytes() }
        guard Digest(of: bytes[...]).hex == facts.contentHash else { throw .sourceChanged }
        return try rejecting { () throws(MediaProblem) in try SVGDocument(bytes) }
    }

    func verifyHash() throws(RenderFailure) {
        switch format {
        case .video(let demuxer): try verify { videoDigest(of: file, demuxer: demuxer) }
        case .sound: try verify { Digest(ofSound: file) }
        case .pdf: _ = try verifiedPDF()
        default: _ = try verifiedPicture()
        }
    }

    private func verify(_ hash: () -> Digest) throws(RenderFailure) {
        let digest = try Self.reading { () throws(MediaProblem) in try file.checkingReads { hash() } }
        guard digest.hex == facts.contentHash else { throw .sourceChanged }
    }

    private func verifiedPDF() throws(RenderFailure) -> OpenPDF {
        let document = try Self.reading { () throws(MediaProblem) in try OpenPDF.of(file) }
        try verify { document.digest.ofPage(facts.page ?? 0) }
        return document
    }

    private func openPicture() throws(MediaProblem) -> OpenPicture {
        guard let page = facts.page else { return try OpenPicture(file, format: format) }
        return try OpenPicture(EncodedPicture(streaming: file, format: format, page: page))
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
