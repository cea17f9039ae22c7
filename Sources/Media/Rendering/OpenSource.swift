import Files
import MediaModel

/// A source while its renditions are made. Each scale of it is decoded once.
final class OpenSource {
    private let file: ProbedFile
    private let cache: CacheFolder
    private let playable: (any Playable)?
    /// The picture, or the video's poster, once that is needed.
    private var still: OpenPicture?
    private var decoded: [DecodeScale: any DecodedPicture] = [:]

    init(_ file: ProbedFile, cache: CacheFolder) throws(RenderFailure) {
        self.file = file
        self.cache = cache
        switch file.format {
        case .video(let demuxer): playable = try file.verified(as: VideoFile.self, demuxer: demuxer)
        case .sound(let demuxer): playable = try file.verified(as: SoundFile.self, demuxer: demuxer)
        default: playable = nil
        }
    }

    private var fullSize: PixelSize { file.facts.size }

    func placeholder() throws(RenderFailure) -> Placeholder {
        try picture(at: .usual(for: fullSize)).placeholder()
    }

    /// All of it, in sRGB. No rendition is made of it, so it may be decoded at a smaller scale than the usual one.
    func bitmap(at size: PixelSize) throws(RenderFailure) -> Bitmap {
        let divisor = [8, 4, 2].first { fullSize.longEdge / $0 >= size.longEdge } ?? 1
        return try picture(at: DecodeScale(divisor: divisor)).bitmap(at: size)
    }

    /// Puts the rendition in the cache, and gives its checksum.
    func store(_ rendition: Rendition) throws(RenderFailure) -> Digest {
        let bytes: [UInt8]
        switch rendition.recipe.asMade(from: file.format) {
        case .whole(_, let finish):
            let source = try openStill()
            let orientation = source.header.orientation.followed(by: file.facts.extraTurn)
            let labels = Labels(
                profile: source.header.profile, authorship: finish.authorship, filing: finish.filing,
                orientation: orientation)
            guard let bare = source.encoded.bytes.flatMap({ bareJPEG(from: $0[...]) }) else {
                throw .rejected(.damaged)
            }
            bytes = labels.added(toJPEG: bare)
        case .still(let size, let crop, let format, let quality, let finish):
            let region = crop ?? PixelRect(x: 0, y: 0, size: fullSize)
            let plain = StillOrder(region: region, size: size, format: format, quality: quality)
            let scale = DecodeScale.needed(for: size, of: region.size, in: fullSize)
            bytes = try picture(at: scale).encode(order(plain, with: finish))
        case .pyramid(let size, let quality, let finish):
            let source = try openStill()
            let cutter = PyramidCutter(
                pyramid: Pyramid(size: size), source: try rejecting(source.mended),
                orientation: source.header.orientation.followed(by: file.facts.extraTurn), quality: quality,
                finish: finish)
            return try store(rendition, cutBy: cutter)
        case .animation(let size, let quality):
            let frames = try openStill().encoded
            bytes = try rejecting { () throws(MediaProblem) in
                try VipsPicture.animation(from: frames, size: size, quality: quality)
            }
        case .vector:
            let drawing = try file.verifiedDrawing()
            bytes = try rejecting { () throws(MediaProblem) in try drawing.publishedBytes }
        case .video, .sound:
            return try storePlayable(at: cache.path(of: rendition))
        }
        try cache.write(bytes: bytes, to: cache.path(of: rendition))
        return Digest(of: bytes[...])
    }

    private func storePlayable(at path: String) throws(RenderFailure) -> Digest {
        guard let playable else { throw .rejected(.unknownFormat) }
        try cache.place(at: path) { (temporary, _) throws(RenderFailure) in
            try file.watching { () throws(RenderFailure) in try playable.writePlayable(to: temporary) }
        }
        return try checksum(ofNewFile: path)
    }

    private func store(_ rendition: Rendition, cutBy cutter: PyramidCutter) throws(RenderFailure) -> Digest {
        let path = cache.path(of: rendition)
        try cache.place(at: path) { [cache] (_, descriptor) throws(RenderFailure) in
            let pack = PyramidPack.Writer(for: rendition) { bytes throws(RenderFailure) in
                do throws(SystemError) { try writeAll(bytes, to: descriptor) } catch {
                    throw cache.failure(error.reason)
                }
            }
            try file.watching { () throws(RenderFailure) in try cutter.cut(into: pack) }
            try pack.finish()
        }
        return try checksum(ofNewFile: path)
    }

    private func checksum(ofNewFile path: String) throws(RenderFailure) -> Digest {
        guard let checksum = try? SourceFile(path: path).digest() else { throw cache.failure("a new file vanished") }
        return checksum
    }

    private func order(_ plain: StillOrder, with finish: Finish) throws(RenderFailure) -> StillOrder {
        let source = try openStill()
        let profile = ColourProfile.of(finish.colours, own: source.header.profile)
        var order = plain
        order.colours = finish.colours
        order.labels = Labels(profile: profile, authorship: finish.authorship, filing: finish.filing)
        if let watermark = finish.watermark { order.mark = try PlacedMark(watermark, on: order.size, profile: profile) }
        if finish.keepsGainMap, let map = source.header.gainMap, let bytes = source.encoded.bytes {
            let orientation = source.header.orientation.followed(by: file.facts.extraTurn)
            order.labels.gainMap = try map.rendition(from: bytes[...], turnedBy: orientation, for: order.size)
        }
        return order
    }

    private func openStill() throws(RenderFailure) -> OpenPicture {
        if let still { return still }
        let opened: OpenPicture
        if let playable {
            let poster = try file.watching(playable.poster)
            opened = try rejecting { () throws(MediaProblem) in try OpenPicture(poster: poster) }
        } else {
            opened = try file.verifiedPicture()
        }
        still = opened
        return opened
    }

    private func picture(at wanted: DecodeScale) throws(RenderFailure) -> any DecodedPicture {
        let source = try openStill()
        let scale = source.scale(toServe: wanted)
        if let known = decoded[scale] { return known }
        func decode() throws(RenderFailure) -> any DecodedPicture {
            try rejecting { () throws(MediaProblem) in
                try source.decoded(size: fullSize, extraTurn: file.facts.extraTurn, scale: scale)
            }
        }
        let isInMemory = source.encoded.bytes != nil
        let picture = try isInMemory ? decode() : file.watching(decode)
        decoded[scale] = picture
        return picture
    }
}
