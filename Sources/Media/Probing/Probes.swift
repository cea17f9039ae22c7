import MediaModel

/// The hash is taken first. If the file changes before the rest is read, rendering notices.
func probeMedia(_ file: SourceFile) throws(MediaProblem) -> MediaFacts {
    guard file.count > 0 else { throw .empty }
    var facts: MediaFacts
    switch FileFormat(start: try fetchedStart(of: file)) {
    case nil:
        throw .unknownFormat
    case .video(let demuxer):
        facts = try probeVideo(file, demuxer: demuxer)
    case .svg:
        let bytes = try MediaLimits.contents(ofXML: file)
        facts = try SVGDocument(bytes).facts(contentHash: Digest(of: bytes[...]).hex)
    case let format?:
        facts = try probeRaster(file, format: format)
    }
    facts.byteCount = file.count
    return facts
}

private func probeVideo(_ file: SourceFile, demuxer: String) throws(MediaProblem) -> MediaFacts {
    let hash = try file.digest().hex
    let video = try VideoFile(VideoInput(path: file.path, demuxer: demuxer))
    var facts = video.facts(contentHash: hash)
    facts.note(try video.input.position(given: video.report))
    return facts
}

private func probeRaster(_ file: SourceFile, format: FileFormat) throws(MediaProblem) -> MediaFacts {
    try MediaLimits.checkLength(ofPicture: file)
    let hash = try file.digest().hex
    let header = try PictureHeader(file: file, format: format)
    try MediaLimits.check(header.size, frames: header.frameCount)
    var facts = MediaFacts(kind: header.frameCount > 1 ? .animation : .still, contentHash: hash, size: header.size)
    facts.hasTransparency = header.hasAlpha
    (facts.metadata, facts.carriesPosition) = header.readMetadata()
    if format == .png, !facts.carriesPosition { facts.note(PNGChunks(file).position) }
    return facts
}

func readSidecar(_ file: SourceFile) throws(MediaProblem) -> EmbeddedMetadata {
    _ = try fetchedStart(of: file)
    guard let xmp = try XMP(MediaLimits.contents(ofXML: file)[...]) else { throw .malformedXMP }
    return xmp.metadata
}

/// A file that is published untouched may be anything, so only a failure to read it is a problem.
func inspectAttachment(_ file: SourceFile) throws(MediaProblem) -> FileFacts {
    let start = try fetchedStart(of: file)
    let hash = try file.digest().hex
    let position = try PositionCheck(file: file, start: start).run()
    var facts = FileFacts(contentHash: hash, byteCount: file.count, carriesPosition: position == .present)
    facts.warning = position.warning
    return facts
}

/// The bytes that tell a file's format. It throws if they only stand in for the file.
private func fetchedStart(of file: SourceFile) throws(MediaProblem) -> Bytes {
    let start = try file.bytes(count: FileFormat.signatureLength)[...]
    if isLFSPointer(start: start) { throw .notFetched }
    return start
}
