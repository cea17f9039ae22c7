import GridEmitter
import MediaModel
import SiteModel

extension Document: Artifact {
    var inputs: ArtifactInputs { .fingerprint(fingerprint) }

    func content(in project: Project) throws -> Content { .bytes(try render()) }
}

extension StaticFile: Artifact {
    var path: String { name }
    var audience: Audience { .everyone }
    var inputs: ArtifactInputs { .unknown }
    var displayPath: String { "static/" + name }

    func content(in project: Project) throws -> Content { try Content(opening: sourcePath, shownAs: displayPath) }
}

/// A file that is published untouched.
struct AttachmentArtifact: Artifact {
    let attachment: Attachment
    let audience: Audience

    var path: String { attachment.publishedPath }
    var inputs: ArtifactInputs { .namedByPath }

    func content(in project: Project) throws -> Content {
        try PlannedFile.attachment(attachment).open(in: project)
    }

    func confirm(in project: Project) throws { try project.confirm(attachment) }
}

/// One rendition of a picture or video.
struct RenditionArtifact: Artifact {
    /// A large site has very many renditions, so those of one picture share all that they can.
    private final class Picture: Sendable {
        let job: RenderJob
        let audience: Audience

        init(_ job: RenderJob, audience: Audience) {
            self.job = job
            self.audience = audience
        }
    }

    private let picture: Picture
    private let index: Int

    /// All that is published of a picture. A pyramid is there as its pieces.
    static func files(of planned: PlannedPicture) -> [OutputFile] {
        let (job, audience) = (planned.job, planned.audience)
        let picture = Picture(job, audience: audience)
        var files: [OutputFile] = []
        for (index, rendition) in job.renditions.enumerated() {
            if case .pyramid = rendition.recipe {
                let pieces = PlannedFile.all(of: rendition, source: job.source)
                files += pieces.map { OutputFile(PieceArtifact(file: $0, audience: audience)) }
            } else {
                files.append(OutputFile(RenditionArtifact(picture: picture, index: index)))
            }
        }
        return files
    }

    var rendition: Rendition { picture.job.renditions[index] }
    /// For this rendition alone.
    var job: RenderJob { RenderJob(source: picture.job.source, renditions: [rendition]) }

    var path: String { rendition.publishedPath }
    var audience: Audience { picture.audience }
    var inputs: ArtifactInputs { .namedByPath }

    func content(in project: Project) throws -> Content {
        try PlannedFile.rendition(rendition, of: picture.job.source).open(in: project)
    }
}
