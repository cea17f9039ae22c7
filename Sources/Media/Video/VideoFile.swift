import Foundation
import MediaModel

/// A video, as ffprobe describes it.
struct VideoFile {
    let input: VideoInput
    let report: VideoReport
    let picture: VideoReport.Stream
    /// As displayed: with square pixels, and upright.
    let size: PixelSize

    init(_ input: VideoInput) throws(MediaProblem) {
        self.input = input
        report = try input.report()
        guard let picture = report.picture, let width = picture.width, let height = picture.height else {
            throw .noPicture
        }
        self.picture = picture
        let stored = PixelSize(width: Int((Double(width) * picture.pixelAspect).rounded()), height: height)
        size = Orientation(tag: picture.isSideways ? 6 : 1).turn(stored)
        try MediaLimits.check(size)
    }

    var duration: Double? {
        report.format.duration.flatMap { Double($0) }.flatMap { (0..<1e9).contains($0) ? $0 : nil }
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
        facts.metadata = EmbeddedMetadata(
            title: tag("title"), captions: [tag("description")],
            keywords: tag("keywords")?.split(separator: ",").map(String.init) ?? [], date: date,
            camera: CameraDescription(make: tag("make"), model: tag("model")),
            credits: [tag("artist"), tag("author"), tag("copyright")])
        facts.metadata.addKeywordPaths(report.keywords)
        if let xmp = report.xmp { facts.metadata = xmp.metadata.falling(backOn: facts.metadata) }
        return facts
    }
}
