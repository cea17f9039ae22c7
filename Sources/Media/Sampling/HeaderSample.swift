import MediaModel

/// What a picture's header and a few samples of its data tell. That is enough to lay out the pictures around it.
package struct HeaderSample: Sendable {
    /// Its content hash is a stand-in, which names no rendition. Copies of one picture have the same.
    package var facts: MediaFacts
    /// Evenly spread, and the same wherever the file lies, whatever it is called and whatever its captions say.
    /// Only a RAW file's changes with its metadata.
    package let lot: UInt64

    /// Nil if the file must be probed in full: a GIF or an SVG, or one that has a problem.
    package init?(_ path: String, as reading: Reading) {
        guard let file = try? SourceFile(path: path),
            let own = try? file.checkingReads({ () throws(MediaProblem) in try Self.facts(of: file, reading.codePage) })
        else { return nil }
        lot = Digest(hex: own.contentHash).value
        facts = reading.orientation.map(own.turned) ?? own
        facts.byteCount = file.count
    }

    private static func facts(of file: SourceFile, _ codePage: CodePage) throws(MediaProblem) -> MediaFacts? {
        switch FileFormat(start: try file.bytes(count: FileFormat.signatureLength)[...], path: file.path) {
        case nil, .svg, .gif:
            return nil
        case .video(let demuxer):
            let digest = Digest(sampling: file, ranges: playedRanges(of: file, demuxer: demuxer), after: [])
            return try VideoFile(VideoInput(path: file.path, demuxer: demuxer)).facts(contentHash: digest.hex)
        case let format?:
            try MediaLimits.checkLength(ofPicture: file)
            guard let header = try header(of: file, format: format) else { return nil }
            let digest = Digest(sampling: file, ranges: header.pictureData, after: header.decodingFacts)
            return try MediaFacts(of: header, digest: digest, codePage: codePage)
        }
    }

    private static func header(of file: SourceFile, format: FileFormat) throws(MediaProblem) -> PictureHeader? {
        if format == .jpeg { return try OpenPicture(streamingJPEG: file, firstReading: 1 << 13).header }
        if EncodedPicture.streams(format) { return try OpenPicture(file, format: format).header }
        return try MemoryBudget.pictures.holding(2 * file.count) { () throws(MediaProblem) in
            let excerpt = try Excerpt(of: file)
            guard excerpt.fetchHeader(of: format) else { return nil }
            return format == .raw ? try RawFile(excerpt.bytes).header : try PictureHeader(excerpt.bytes, format: format)
        }
    }
}
