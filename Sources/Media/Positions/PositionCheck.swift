import MediaModel

/// Looks for a position in a file of any kind that is published untouched.
struct PositionCheck {
    let file: SourceFile
    /// The bytes that tell its format.
    let start: Bytes

    /// It throws only for a fault of the machine's.
    func run() throws(MediaProblem) -> PositionFinding {
        let scanned = try PositionScan(file: file).run()
        if scanned == .present { return .present }
        do {
            return scanned.or(try readByFormat())
        } catch .unavailable(let text) {
            throw .unavailable(text)
        } catch .missingTool(let text) {
            return .unknown(reason: text)
        } catch .pastLimit {
            return .unreadable("it is larger than gridsite reads")
        } catch {
            return .unreadable("it is damaged, or of a kind that this machine cannot read")
        }
    }

    /// Finds what the scan cannot: keywords, video tags and compressed text.
    private func readByFormat() throws(MediaProblem) -> PositionFinding {
        switch FileFormat(start: start) {
        case .svg:
            return try readXML()
        // Text may start as a video or a GIF does: "The free…".
        case _ where isText:
            return try readText()
        case nil:
            // These are the RAW files with a signature of their own.
            return PositionFinding(isPresent: Exif(structure: file)?.carriesPosition == true)
        // Canon's RAW files are in the container of an MP4, and the scan has read them.
        case .video where start.has("ftypcrx ", at: 4):
            return .absent
        case .video(let demuxer):
            let input = VideoInput(path: file.path, demuxer: demuxer)
            return try input.position(given: input.report())
        case .tiff:
            return try readTIFF()
        case .png:
            let inChunks = PNGChunks(file).position
            return inChunks == .present ? .present : inChunks.or(try readPicture(.png))
        case let format?:
            return try readPicture(format)
        }
    }

    private var isText: Bool { !start.contains(0) }

    private func readPicture(_ format: FileFormat) throws(MediaProblem) -> PositionFinding {
        try MediaLimits.checkLength(ofPicture: file)
        return PositionFinding(isPresent: try PictureHeader(file: file, format: format).carriesPosition)
    }

    /// Most RAW files are TIFFs whose tags can be read though their pixels cannot.
    private func readTIFF() throws(MediaProblem) -> PositionFinding {
        guard let exif = Exif(structure: file) else { throw .damaged }
        var header = PictureHeader(storedSize: PixelSize(width: 0, height: 0))
        header.exif = exif
        header.xmp = exif.xmpPacket
        header.iptc = exif.iptcBlock
        return PositionFinding(isPresent: header.carriesPosition)
    }

    /// Any XML or HTML starts as an SVG does. Only a sidecar and a GPS track are of interest.
    private func readXML() throws(MediaProblem) -> PositionFinding {
        if start.mentions("<gpx") { return .present }
        let isSidecar = start.mentions("xmpmeta")
        do {
            return try parseXML()
        } catch .unavailable(let text) {
            throw .unavailable(text)
        } catch {
            // A web page need not be well-formed.
            guard isSidecar else { return .absent }
            throw error
        }
    }

    private func parseXML() throws(MediaProblem) -> PositionFinding {
        let bytes = try MediaLimits.contents(ofXML: file)[...]
        if let xmp = try XMP(bytes) { return PositionFinding(isPresent: xmp.carriesPosition) }
        guard let tree = try XMLTree(bytes) else { throw .malformedXMP }
        return PositionFinding(isPresent: tree.root.name == "gpx")
    }

    /// Drones write a file of subtitles beside each video.
    private func readText() throws(MediaProblem) -> PositionFinding {
        let isSubtitles = start.prefix(100).mentions(" --> ")
        guard isSubtitles else { return .absent }
        let text = try MediaLimits.contents(ofXML: file)
        return PositionFinding(isPresent: WrittenPosition.isInTelemetry(text[...]))
    }
}
