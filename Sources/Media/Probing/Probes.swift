import MediaModel

func probeMedia(_ file: SourceFile) throws(MediaProblem) -> MediaFacts {
    guard file.stamp.size > 0 else { throw .empty }
    var facts: MediaFacts
    switch FileFormat(start: try file.bytes(count: FileFormat.signatureLength)[...]) {
    case nil:
        throw .unknownFormat
    case .video(let demuxer):
        facts = try VideoFile(path: file.path, demuxer: demuxer).facts(contentHash: file.digest().hex)
    case .svg:
        let bytes = try MediaLimits.contents(of: file, isXML: true)
        facts = try SVGDocument(bytes).facts(contentHash: Digest(of: bytes[...]).hex)
    case let format?:
        facts = try probeRaster(MediaLimits.contents(of: file, isXML: false), format: format)
    }
    facts.byteCount = file.stamp.size
    return facts
}

private func probeRaster(_ bytes: [UInt8], format: FileFormat) throws(MediaProblem) -> MediaFacts {
    let header = try PictureHeader(bytes, format: format)
    try MediaLimits.check(header.size, frames: header.frameCount)
    var facts = MediaFacts(
        kind: header.frameCount > 1 ? .animation : .still, contentHash: Digest(of: bytes[...]).hex, size: header.size)
    facts.hasTransparency = header.hasAlpha
    (facts.metadata, facts.carriesPosition) = header.readMetadata()
    return facts
}

func readSidecar(_ file: SourceFile) throws(MediaProblem) -> EmbeddedMetadata {
    guard let xmp = try XMP(MediaLimits.contents(of: file, isXML: true)[...]) else {
        throw .unreadable("the file is not well-formed XMP; have the photo editor write it again, or remove it")
    }
    return xmp.metadata
}

/// A file that is published untouched may be anything, so only a failure to read it is a problem.
func inspectAttachment(_ file: SourceFile) throws(MediaProblem) -> FileFacts {
    FileFacts(
        contentHash: try file.digest().hex, byteCount: file.stamp.size,
        carriesPosition: (try? carriesPosition(file)) ?? false)
}

private func carriesPosition(_ file: SourceFile) throws(MediaProblem) -> Bool {
    switch FileFormat(start: try file.bytes(count: FileFormat.signatureLength)[...]) {
    case nil:
        return false
    case .video(let demuxer):
        return try VideoFile(path: file.path, demuxer: demuxer).carriesPosition
    case .svg:
        // Any XML starts as an SVG does: a sidecar or a GPS track too.
        let bytes = try MediaLimits.contents(of: file, isXML: true)
        if try XMP(bytes[...])?.carriesPosition == true { return true }
        return try XMLTree(bytes[...])?.root.name == "gpx"
    case let format?:
        let bytes = try MediaLimits.contents(of: file, isXML: false)
        // Most RAW files are TIFFs whose tags can be read though their pixels cannot.
        if format == .tiff, Exif(bytes[...])?.carriesPosition == true { return true }
        return try PictureHeader(bytes, format: format).readMetadata().carriesPosition
    }
}
