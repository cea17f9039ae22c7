import MediaModel
import SiteModel

/// Renditions and untouched files that pages refer to, each once, in the order first met.
struct NeededFiles: Sendable {
    /// One for each distinct picture or video.
    private(set) var renderJobs: [RenderJob] = []
    private(set) var attachments: [Attachment] = []
    /// Into the jobs, by content hash.
    private(set) var positions: [String: Int] = [:]
    private var attachmentPaths: Set<String> = []

    mutating func add(_ attachment: Attachment) {
        if attachmentPaths.insert(attachment.publishedPath).inserted { attachments.append(attachment) }
    }

    /// Returns the position of the picture's job. `renditions` has no repeats of its own.
    @discardableResult
    mutating func add(_ renditions: [Rendition], of source: MediaSource) -> Int {
        guard let position = positions[source.facts.contentHash] else {
            positions[source.facts.contentHash] = renderJobs.count
            renderJobs.append(RenderJob(source: source, renditions: renditions))
            return renderJobs.count - 1
        }
        for rendition in renditions where !renderJobs[position].renditions.contains(rendition) {
            renderJobs[position].renditions.append(rendition)
        }
        return position
    }
}
