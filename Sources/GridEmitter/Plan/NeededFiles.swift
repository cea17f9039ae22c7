import MediaModel
import SiteModel

/// Renditions and untouched files that pages refer to, each once, in the order first met.
struct NeededFiles: Sendable {
    /// One for each distinct picture or video.
    private(set) var renderJobs: [RenderJob] = []
    private(set) var attachments: [Attachment] = []
    /// Those of the jobs' renditions that are pyramids. One may be there more than once.
    private(set) var pyramids: [Rendition] = []
    /// Into the jobs, by content hash.
    private(set) var positions: [String: Int] = [:]
    /// With their own names, since two names may be published as one.
    private var attachmentKeys: Set<[String]> = []

    mutating func add(_ attachment: Attachment) {
        let key = [attachment.facts.contentHash, attachment.fileName]
        if attachmentKeys.insert(key).inserted { attachments.append(attachment) }
    }

    mutating func add(_ tile: TilePlan, withLinkPreview: Bool) {
        if let picture = tile.picture { add(picture.stills.map(\.rendition), of: picture.source) }
        guard let item = tile.item else { return }
        if let picture = item.picture, let large = tile.large {
            add(large.renditions, of: picture.source)
            if withLinkPreview, item.address != nil { add(picture.sharePicture, of: picture) }
        }
        addExtras(of: item)
        add(viewsOf: item)
    }

    /// Its tiles for deep zoom, its download, and whatever its fields show or link to.
    mutating func addExtras(of item: Item) {
        if let pyramid = item.pyramid, let source = item.source {
            add([pyramid], of: source)
            pyramids.append(pyramid)
        }
        if case .rendition(let rendition, let source) = item.offeredFile { add([rendition], of: source) }
        for statement in item.fields.statements { add(statement.value) }
    }

    mutating func add(_ still: Still?, of picture: Picture) {
        if let still { add([still.rendition], of: picture.source) }
    }

    /// Whatever a value shows or links to.
    mutating func add(_ value: FieldValue) {
        switch value {
        case .link(let target): add(target)
        case .files(let downloads): for download in downloads { add(download) }
        case .prose(let text): for part in text.parts { add(part) }
        case .text, .integer, .number, .flag, .focus, .span, .tags, .tag, .own, .position, .params, .date: break
        }
    }

    private mutating func add(_ part: RichText.Part) {
        switch part {
        case .html:
            break
        case .href(let target):
            add(target)
        case .picture(let picture, _, _):
            add(picture.stillsInText.map(\.rendition), of: picture.source)
            add(LinkTarget.media(picture))
        }
    }

    private mutating func add(_ target: LinkTarget) {
        switch target {
        case .media(let picture): add(picture.large.renditions, of: picture.source)
        case .attachment(let attachment): add(attachment)
        case .verbatim, .page, .translatedPage, .staticFile: break
        }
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
