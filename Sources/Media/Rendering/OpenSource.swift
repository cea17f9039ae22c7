import MediaModel

/// A source while its renditions are made. Each scale of it is decoded once.
final class OpenSource {
    private let file: ProbedFile
    private let cache: CacheFolder
    private let video: VideoFile?
    /// The picture, or the video's poster once that is needed.
    private var still: EncodedPicture?
    private var decoded: [DecodeScale: any DecodedPicture] = [:]

    init(_ file: ProbedFile, cache: CacheFolder) throws(RenderFailure) {
        self.file = file
        self.cache = cache
        guard case .video(let demuxer) = file.format else {
            video = nil
            still = try file.verifiedPicture()
            return
        }
        try file.verifyHash()
        let input = VideoInput(path: file.file.path, demuxer: demuxer)
        video = try file.watching { () throws(RenderFailure) in
            try rejecting { () throws(MediaProblem) in try VideoFile(input) }
        }
    }

    private var fullSize: PixelSize { file.facts.size }

    func placeholder() throws(RenderFailure) -> Placeholder {
        try picture(at: .usual(for: fullSize)).placeholder()
    }

    /// Puts the rendition in the cache, and gives its checksum.
    func store(_ rendition: Rendition) throws(RenderFailure) -> Digest {
        let bytes: [UInt8]
        switch rendition.recipe {
        case .still(let size, let crop, let format, let quality):
            let region = crop ?? PixelRect(x: 0, y: 0, size: fullSize)
            let scale = DecodeScale.needed(for: size, of: region.size, in: fullSize)
            bytes = try picture(at: scale).encode(region, at: size, as: format, quality: quality)
        case .animation(let size, let quality):
            let frames = try encodedStill()
            bytes = try rejecting { () throws(MediaProblem) in
                try VipsPicture.animation(from: frames, size: size, quality: quality)
            }
        case .vector:
            guard let drawing = try encodedStill().bytes else { throw .rejected(.unknownFormat) }
            bytes = try rejecting { () throws(MediaProblem) in try SVGDocument(drawing).publishedBytes }
        case .video:
            return try storeVideo(at: cache.path(of: rendition))
        }
        try cache.write(bytes: bytes, to: cache.path(of: rendition))
        return Digest(of: bytes[...])
    }

    private func storeVideo(at path: String) throws(RenderFailure) -> Digest {
        guard let video else { throw .rejected(.unknownFormat) }
        try cache.place(at: path) { (temporary, _) throws(RenderFailure) in
            try file.watching { () throws(RenderFailure) in try video.writePlayable(to: temporary) }
        }
        guard let checksum = try? SourceFile(path: path).digest() else { throw cache.failure("a new file vanished") }
        return checksum
    }

    private func encodedStill() throws(RenderFailure) -> EncodedPicture {
        if let still { return still }
        guard let video else { throw .rejected(.unknownFormat) }
        let poster = EncodedPicture(try file.watching(video.poster), format: .png)
        still = poster
        return poster
    }

    private func picture(at scale: DecodeScale) throws(RenderFailure) -> any DecodedPicture {
        if let known = decoded[scale] { return known }
        let picture = try decode(encodedStill(), at: scale)
        decoded[scale] = picture
        return picture
    }

    private func decode(_ encoded: EncodedPicture, at scale: DecodeScale) throws(RenderFailure) -> any DecodedPicture {
        func general() throws(RenderFailure) -> GeneralPicture {
            try rejecting { () throws(MediaProblem) in try GeneralPicture(encoded, size: fullSize, scale: scale) }
        }
        guard let bytes = encoded.bytes else { return try file.watching(general) }
        if encoded.format == .jpeg, let fast = try FastJPEGPicture(bytes, scale: scale) { return fast }
        return try general()
    }
}
