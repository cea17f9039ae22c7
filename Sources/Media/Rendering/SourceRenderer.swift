import Files
import MediaModel

/// Makes the renditions of one file, from the very bytes that its content hash names.
final class SourceRenderer {
    private let source: MediaSource
    private let cache: CacheFolder

    init(source: MediaSource, cache: CacheFolder) {
        self.source = source
        self.cache = cache
    }

    /// Puts the renditions in the cache, and gives the record of them.
    func make(_ renditions: [Rendition], withPlaceholder: Bool) throws(RenderFailure) -> RenderRecord {
        let open = try OpenSource(source: source, cache: cache)
        var record = RenderRecord()
        if withPlaceholder { record.placeholder = try open.placeholder() }
        for rendition in renditions {
            record.setChecksum(try open.store(rendition), of: rendition.recipe.digest)
        }
        return record
    }
}

private final class OpenSource {
    private let facts: MediaFacts
    private let cache: CacheFolder
    private let file: SourceFile
    private let video: VideoFile?
    /// Of the picture, or of the video's poster once that is needed.
    private var picture: (bytes: [UInt8], format: FileFormat)?
    private var decoded: [DecodeScale: any DecodedPicture] = [:]

    init(source: MediaSource, cache: CacheFolder) throws(RenderFailure) {
        // The probe could read this file, so any failure to read it now is a change. The next probe names it.
        guard let file = try? SourceFile(path: source.path), file.stamp.size == source.facts.byteCount,
            let start = try? file.bytes(count: FileFormat.signatureLength), let format = FileFormat(start: start[...])
        else { throw .sourceChanged }
        (facts, self.cache, self.file) = (source.facts, cache, file)
        if case .video(let demuxer) = format {
            guard (try? file.digest().hex) == facts.contentHash else { throw .sourceChanged }
            video = try Self.watching(file) { () throws(RenderFailure) in
                try rejecting { () throws(MediaProblem) in try VideoFile(path: source.path, demuxer: demuxer) }
            }
        } else {
            guard let bytes = try? file.bytes(), Digest(of: bytes[...]).hex == facts.contentHash else {
                throw .sourceChanged
            }
            (video, picture) = (nil, (bytes, format))
        }
    }

    func placeholder() throws(RenderFailure) -> Placeholder {
        try decode(at: .usual(for: facts.size)).placeholder()
    }

    /// Puts the rendition in the cache, and gives its checksum.
    func store(_ rendition: Rendition) throws(RenderFailure) -> Digest {
        let bytes: [UInt8]
        switch rendition.recipe {
        case .still(let size, let crop, let format, let quality):
            let region = crop ?? PixelRect(x: 0, y: 0, size: facts.size)
            bytes = try decode(at: .needed(for: size, of: region.size, in: facts.size))
                .encode(region, at: size, as: format, quality: quality)
        case .animation(let size, let quality):
            bytes = try VipsPicture.animation(from: stillSource().bytes, size: size, quality: quality)
        case .vector:
            let source = try stillSource().bytes
            bytes = try rejecting { () throws(MediaProblem) in try SVGDocument(source).publishedBytes }
        case .video:
            return try storeVideo(at: cache.path(of: rendition))
        }
        try cache.write(bytes: bytes, to: cache.path(of: rendition))
        return Digest(of: bytes[...])
    }

    private func storeVideo(at path: String) throws(RenderFailure) -> Digest {
        guard let video else { throw .rejected(.unknownFormat) }
        try cache.place(at: path) { (temporary, _) throws(RenderFailure) in
            try Self.watching(file) { () throws(RenderFailure) in try video.writePlayable(to: temporary) }
        }
        guard let checksum = try? SourceFile(path: path).digest() else { throw cache.failure("a new file vanished") }
        return checksum
    }

    private func stillSource() throws(RenderFailure) -> (bytes: [UInt8], format: FileFormat) {
        if picture == nil, let video {
            picture = (try Self.watching(file) { () throws(RenderFailure) in try video.poster() }, .png)
        }
        guard let picture else { throw .rejected(.unknownFormat) }
        return picture
    }

    private func decode(at scale: DecodeScale) throws(RenderFailure) -> any DecodedPicture {
        if let known = decoded[scale] { return known }
        let (bytes, format) = try stillSource()
        let result: any DecodedPicture =
            if format == .jpeg, let fast = FastJPEGPicture(bytes, scale: scale) {
                fast
            } else {
                try GeneralPicture(bytes, format: format, size: facts.size, scale: scale)
            }
        decoded[scale] = result
        return result
    }

    /// ffmpeg reads the file for itself, so neither its result nor its failure counts if the file changed meanwhile.
    private static func watching<Value>(
        _ file: SourceFile, _ work: () throws(RenderFailure) -> Value
    ) throws(RenderFailure) -> Value {
        let result = Result(catching: work)
        guard FileStamp(path: file.path) == file.stamp else { throw .sourceChanged }
        return try result.get()
    }
}

/// Runs a step of probing as part of rendering.
func rejecting<Value>(_ work: () throws(MediaProblem) -> Value) throws(RenderFailure) -> Value {
    try Result(catching: work).mapError(RenderFailure.rejected).get()
}
