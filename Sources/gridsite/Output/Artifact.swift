import GridEmitter
import MediaModel
import SiteModel

/// One file of the site: where it goes, who it is for, what it is made from, and its bytes.
///
/// Writing the output needs no more of a file than this, so a new kind is a new conformance.
protocol Artifact: Sendable {
    /// From the output folder.
    var path: String { get }
    var audience: Audience { get }
    var inputs: ArtifactInputs { get }
    /// Making it is shared among the cores, so it is not given to a worker.
    var takesAllCores: Bool { get }

    /// Makes or opens the bytes. A file is read in pieces, by whoever asked.
    func content(in project: Project) throws -> Content

    /// Throws `StaleSource` if the bytes just read may not be those that the path promises.
    func confirm(in project: Project) throws
}

extension Artifact {
    var takesAllCores: Bool { false }

    func confirm(in project: Project) throws {}
}

/// How to tell, without making an artifact, that a file in the output is still right.
enum ArtifactInputs {
    /// Its path names its content, so it is right if it is there at all.
    case namedByPath
    /// It is right if it has the bytes that this fingerprint gave before.
    case fingerprint(Fingerprint)
    /// Only comparing the bytes tells.
    case unknown

    /// Every file in these is `namedByPath`, but for the `info.json` of a pyramid.
    static let foldersNamedByContent = [Rendition.publishedFolder, Attachment.publishedFolder, SealedSegment.folder]
}

/// An artifact with the key of its path, which a large site looks up very often.
struct OutputFile: Sendable {
    let artifact: any Artifact
    let path: String
    let key: PathKey

    /// Every file that is published or served is made here.
    init(_ artifact: some Artifact) {
        precondition(artifact.audience.lock == nil, "what is locked leaves only sealed")
        self.artifact = artifact
        path = artifact.path
        key = PathKey(path)
    }

    var isNamedByContent: Bool {
        if case .namedByPath = artifact.inputs { true } else { false }
    }

    /// Whether it is made from a picture or a video, by way of the cache.
    var isRendered: Bool { artifact is RenditionArtifact || artifact is PieceArtifact }

    var isPage: Bool { !isNamedByContent && path.hasSuffix(".html") }
}
