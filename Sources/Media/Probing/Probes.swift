import MediaModel

/// If the file changes while it is read, rendering notices: the digest is then no longer the file's.
func probeMedia(_ file: SourceFile, codePage: CodePage) throws(MediaProblem) -> MediaFacts {
    guard file.count > 0 else { throw .empty }
    var facts: MediaFacts
    switch FileFormat(start: try fetchedStart(of: file), path: file.path) {
    case nil:
        throw .unknownFormat
    case .video(let demuxer):
        let hash = videoDigest(of: file, demuxer: demuxer).hex
        facts = try VideoFile(VideoInput(path: file.path, demuxer: demuxer)).facts(contentHash: hash)
    case .svg:
        let bytes = try MediaLimits.contents(ofXML: file)
        facts = try SVGDocument(bytes).facts(contentHash: Digest(of: bytes[...]).hex)
    case let format?:
        try MediaLimits.checkLength(ofPicture: file)
        let found = try OpenPicture.glancing(at: file, format: format) { picture in
            Result { () throws(MediaProblem) in
                try MediaFacts(of: picture.header, digest: picture.digest, codePage: codePage)
            }
        }
        facts = try found.get()
    }
    facts.byteCount = file.count
    return facts
}

func examineAsset(_ file: SourceFile, as kind: AssetKind) throws(MediaProblem) -> AssetFacts {
    guard file.count > 0 else { throw .empty }
    let start = try fetchedStart(of: file)
    var facts: AssetFacts
    switch kind {
    case .document:
        facts = try probeDocument(file, start: start)
    case .sound:
        guard case .sound(let demuxer) = FileFormat(ofSound: file) else { throw .noSound }
        let sound = try SoundFile(VideoInput(path: file.path, demuxer: demuxer))
        facts = AssetFacts(parts: [sound.facts(digest: Digest(ofSound: file))])
    }
    for index in facts.parts.indices { facts.parts[index].byteCount = file.count }
    return facts
}

extension MediaFacts {
    init(of header: PictureHeader, digest: @autoclosure () -> Digest, codePage: CodePage) throws(MediaProblem) {
        try MediaLimits.check(header.size, frames: header.frameCount)
        self.init(kind: header.frameCount > 1 ? .animation : .still, contentHash: digest().hex, size: header.size)
        hasTransparency = header.hasAlpha
        isJPEG = header.isJPEG
        isWide = kind == .still && header.profile.map(ColourProfile.isWide) == true
        hasGainMap = header.gainMap != nil && header.profile.map(ColourProfile.isForRGB) != false
        orientation = header.statedOrientation ?? header.orientation
        metadata = header.metadata(in: codePage)
    }

    /// As a sidecar would have it. Its renditions then have other names.
    func turned(to wanted: Orientation) -> MediaFacts {
        guard kind == .still, wanted != orientation else { return self }
        var turned = self
        turned.orientation = wanted
        turned.extraTurn = orientation.remainder(toReach: wanted)
        turned.size = turned.extraTurn.turn(size)
        turned.contentHash = Digest(hex: contentHash).turned(turned.extraTurn).hex
        return turned
    }
}

extension Digest {
    func turned(_ turn: Orientation) -> Digest { turn == .upright ? self : Digest(text: "\(hex) \(turn.tag)") }
}

func readSidecar(_ file: SourceFile) throws(MediaProblem) -> SidecarFacts {
    _ = try fetchedStart(of: file)
    guard let xmp = try XMP(MediaLimits.contents(ofXML: file)[...]) else { throw .malformedXMP }
    return xmp.asSidecar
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
