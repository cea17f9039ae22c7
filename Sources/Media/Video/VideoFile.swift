import Foundation
import MediaModel

/// A video, as ffprobe describes it.
struct VideoFile {
    /// The arguments that name the file. `file:` keeps any name from being read as an option or a protocol.
    let input: [String]
    let demuxer: String
    let report: VideoReport
    let picture: VideoReport.Stream
    /// As displayed: with square pixels, and upright.
    let size: PixelSize

    init(path: String, demuxer: String) throws(MediaProblem) {
        input = ["-protocol_whitelist", "file", "-f", demuxer, "-i", "file:\(path)"]
        let options =
            ["-show_streams", "-show_format", "-of", "json"] + (demuxer == "mov" ? ["-export_xmp", "1"] : [])
        guard let run = FFmpegRun("ffprobe", options + input) else {
            throw .noFFmpeg
        }
        if run.wasInterrupted { throw .missingTool("ffprobe was stopped before it finished; build again") }
        let decoder = JSONDecoder()
        decoder.keyDecodingStrategy = .convertFromSnakeCase
        guard run.succeeded, let report = try? decoder.decode(VideoReport.self, from: run.output) else {
            throw .damaged
        }
        guard let picture = report.picture, let width = picture.width, let height = picture.height else {
            throw .unreadable("the file has no picture to show; remove it, or offer it under downloads")
        }
        let stored = PixelSize(width: Int((Double(width) * picture.pixelAspect).rounded()), height: height)
        size = Orientation(tag: picture.isSideways ? 6 : 1).turn(stored)
        try MediaLimits.check(size)
        (self.demuxer, self.report, self.picture) = (demuxer, report, picture)
    }

    var duration: Double? {
        report.format.duration.flatMap { Double($0) }.flatMap { (0..<1e9).contains($0) ? $0 : nil }
    }

    private var xmp: XMP? { report.format.tags?["xmp"].flatMap { try? XMP(Bytes($0.utf8)) } }

    /// In a tag, in XMP, or in the telemetry track of an action camera or a drone.
    var carriesPosition: Bool {
        let keys = ([report.format.tags] + report.streams.map(\.tags)).flatMap { ($0 ?? [:]).keys }
        return keys.contains { $0.lowercased().contains("location") } || xmp?.carriesPosition == true
            || report.streams.contains { ["gpmd", "camm", "djmd"].contains($0.codecTagString) }
    }

    func facts(contentHash: String) -> MediaFacts {
        // Matroska writes its tags in capitals.
        func tag(_ name: String) -> String? {
            ["com.apple.quicktime.\(name)", name, name.uppercased()].lazy.compactMap { report.format.tags?[$0] }.first
        }
        // Apple's date is local time, like a photo's. The container's own is in UTC, or its epoch if the clock was unset.
        let date = ["creationdate", "creation_time", "date"].lazy
            .compactMap { tag($0).flatMap(CalendarDate.init(embedded:)) }.first { $0.year > 1970 }
        var facts = MediaFacts(kind: .video, contentHash: contentHash, size: size)
        facts.duration = duration
        facts.carriesPosition = carriesPosition
        facts.metadata = EmbeddedMetadata(
            title: tag("title"), captions: [tag("description")],
            keywords: tag("keywords")?.split(separator: ",").map(String.init) ?? [], date: date,
            camera: CameraDescription(make: tag("make"), model: tag("model")),
            credits: [tag("artist"), tag("author"), tag("copyright")])
        facts.metadata.addKeywordPaths(report.keywords)
        if let xmp { facts.metadata = xmp.metadata.falling(backOn: facts.metadata) }
        return facts
    }
}
