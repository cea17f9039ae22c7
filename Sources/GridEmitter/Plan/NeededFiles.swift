import MediaModel
import SiteModel

/// Every rendition and untouched file that some page refers to, each once.
struct NeededFiles {
    private(set) var renderJobs: [RenderJob] = []
    private(set) var attachments: [Attachment] = []
    private var jobIndexByHash: [String: Int] = [:]
    private var attachmentPaths: Set<String> = []
    private let images: ImageSettings

    init(pages: [PagePlan], images: ImageSettings) {
        self.images = images
        for ofPage in pages.concurrentMap({ NeededFiles(page: $0, images: images) }) {
            for job in ofPage.renderJobs { add(job.renditions, of: job.source) }
            for attachment in ofPage.attachments { add(.attachment(attachment)) }
        }
    }

    private init(page: PagePlan, images: ImageSettings) {
        self.images = images
        for grid in page.grids {
            for tile in grid.tiles { add(tile) }
        }
        guard page.number == 1 else { return }
        add(page.info?.body)
        if case .album(let album) = page.subject, let cover = album.cover, let share = page.sharePicture {
            add([share.rendition], of: cover.source)
        }
    }

    private mutating func add(_ tile: TilePlan) {
        if let picture = tile.picture { add(picture.stills.map(\.rendition), of: picture.source) }
        guard let item = tile.item else { return }
        if let source = item.source { addLarge(source) }
        add(item.caption)
        add(item.link)
        for download in item.downloads { add(.attachment(download)) }
    }

    private mutating func add(_ text: RichText?) {
        for part in text?.parts ?? [] {
            switch part {
            case .html: break
            case .href(let target): add(target)
            case .picture(let source, _, _):
                add(images.proseStills(of: source).map(\.rendition), of: source)
                addLarge(source)
            }
        }
    }

    private mutating func add(_ target: LinkTarget?) {
        switch target {
        case .media(let source): addLarge(source)
        case .attachment(let attachment):
            if attachmentPaths.insert(attachment.publishedPath).inserted { attachments.append(attachment) }
        case .verbatim, .page, .staticFile, nil: break
        }
    }

    private mutating func addLarge(_ source: MediaSource) {
        let large = images.largePicture(of: source)
        add(large.stills.map(\.rendition), of: source)
        if let motion = large.motion { add([motion], of: source) }
    }

    /// `renditions` has no repeats of its own.
    private mutating func add(_ renditions: [Rendition], of source: MediaSource) {
        guard let index = jobIndexByHash[source.facts.contentHash] else {
            jobIndexByHash[source.facts.contentHash] = renderJobs.count
            renderJobs.append(RenderJob(source: source, renditions: renditions))
            return
        }
        for rendition in renditions where !renderJobs[index].renditions.contains(rendition) {
            renderJobs[index].renditions.append(rendition)
        }
    }
}
