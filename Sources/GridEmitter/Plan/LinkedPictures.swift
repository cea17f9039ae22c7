import MediaModel
import SiteModel

/// The renditions of the pictures that a chapter's Markdown shows, or that its links lead to.
struct LinkedPictures: Sendable {
    /// By content hash.
    private var large: [String: LargePicture] = [:]
    private var inText: [String: [Still]] = [:]

    func large(of source: MediaSource) -> LargePicture? { large[source.facts.contentHash] }

    /// From small to large.
    func stillsInText(of source: MediaSource) -> [Still] { inText[source.facts.contentHash] ?? [] }

    /// Plans whatever a value shows or links to, and adds its files.
    mutating func plan(_ value: FieldValue, images: ImageSettings, files: inout NeededFiles) {
        switch value {
        case .link(let target):
            plan(target, images: images, files: &files)
        case .files(let downloads):
            for download in downloads { files.add(download) }
        case .prose(let text):
            for part in text.parts { plan(part, images: images, files: &files) }
        case .text, .integer, .number, .flag, .focus, .tags, .params, .date:
            break
        }
    }

    private mutating func plan(_ part: RichText.Part, images: ImageSettings, files: inout NeededFiles) {
        switch part {
        case .html:
            break
        case .href(let target):
            plan(target, images: images, files: &files)
        case .picture(let source, _, _):
            let stills = images.proseStills(of: source)
            inText[source.facts.contentHash] = stills
            files.add(stills.map(\.rendition), of: source)
            plan(LinkTarget.media(source), images: images, files: &files)
        }
    }

    private mutating func plan(_ target: LinkTarget, images: ImageSettings, files: inout NeededFiles) {
        switch target {
        case .media(let source):
            let picture = images.largePicture(of: source)
            large[source.facts.contentHash] = picture
            files.add(picture.renditions, of: source)
        case .attachment(let attachment):
            files.add(attachment)
        case .verbatim, .page, .staticFile:
            break
        }
    }
}
