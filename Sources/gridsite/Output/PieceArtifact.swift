import GridEmitter
import MediaModel
import SiteModel

/// One JPEG of a pyramid.
struct PieceArtifact: Artifact {
    let file: PlannedFile
    let audience: Audience

    var path: String { file.path }
    var inputs: ArtifactInputs { .namedByPath }

    func content(in project: Project) throws -> Content { try file.open(in: project) }
}

extension Project {
    /// Cuts the pyramid if the cache lacks it, or holds this piece damaged.
    func bytes(of piece: Pyramid.Piece, in rendition: Rendition, of source: MediaSource) throws -> [UInt8] {
        // A piece has a checksum of its own, so the whole pyramid is checked only once one has failed.
        for verifiesFiles in [false, true] {
            _ = try render(RenderJob(source: source, renditions: [rendition]), verifyingFiles: verifiesFiles)
            if let bytes = library.piece(piece.number, of: rendition) { return bytes }
        }
        let location = SourceLocation(file: library.file(for: rendition))
        throw Diagnostic(.error, at: location, "this file of the cache cannot be read", remedy: "delete it")
    }
}
