import GridEmitter
import MediaModel
import SiteModel

/// One file of the site, and where its bytes come from.
struct OutputFile: Sendable {
    /// A large site has very many files, so no case holds more than a pointer and a number.
    enum Source: Sendable {
        case rendition(Int, of: SharedJob)
        indirect case attachment(Attachment)
        indirect case staticFile(StaticFile)
        indirect case document(Document)
    }

    final class SharedJob: Sendable {
        let job: RenderJob

        init(_ job: RenderJob) { self.job = job }
    }

    /// From the output folder.
    let path: String
    let key: PathKey
    let source: Source

    init(_ source: Source) {
        path =
            switch source {
            case .rendition(let index, let shared): shared.job.renditions[index].publishedPath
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
