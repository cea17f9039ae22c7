import GridEmitter
import MediaModel
import SiteModel

/// One file of the site, and where its bytes come from.
struct OutputFile: Sendable {
    enum Source: Sendable {
        case rendition(Rendition, of: Original)
        case attachment(Attachment)
        case staticFile(StaticFile)
        case document(Document)
    }

    /// Shared by a picture's renditions, of which a large site has very many.
    final class Original: Sendable {
        let source: MediaSource

        init(_ source: MediaSource) { self.source = source }
    }

    /// From the output folder.
    let path: String
    let key: PathKey
    let source: Source

    init(_ source: Source) {
        path =
            switch source {
            case .rendition(let rendition, _): rendition.publishedPath
            case .attachment(let attachment): attachment.publishedPath
            case .staticFile(let file): file.name
            case .document(let document): document.path
            }
        key = PathKey(path)
        self.source = source
    }

    /// Such a file is right if it is there at all.
    var isNamedByContent: Bool {
        switch source {
        case .rendition, .attachment: true
        case .staticFile, .document: false
        }
    }

    var isPage: Bool { !isNamedByContent && path.hasSuffix(".html") }
}
