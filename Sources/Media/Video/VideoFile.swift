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
        var facts = MediaFacts(kind: .video, contentHash: contentHash, size: size)
        facts.duration = duration
        facts.metadata = report.metadata
        return facts
    }
}
