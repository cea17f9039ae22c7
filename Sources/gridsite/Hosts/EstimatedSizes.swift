import Files
import GridEmitter
import MediaModel
import Sealing
import SiteModel

/// Tells how large each file of a site would be, without rendering or encrypting any. What the cache has is exact.
struct EstimatedSizes: Sendable {
    /// A photograph of 2000 by 1333 pixels takes about 330 kB.
    private static let pixelsInByte = 8
    /// For a tile of `deep_zoom`, and for a document that cannot be made before the pictures are.
    private static let smallFileSize = 32_000

    let project: Project

    func of(_ site: EmittedSite) throws -> [SizedFile] {
        let open = try project.workers.map(site.files.files, batch: 64) {
            SizedFile(path: $0.path, size: size(of: $0.artifact), source: $0.sourceDisplayPath)
        }
        return open + site.vaults.flatMap(segments)
    }

    /// Their real names follow from a password, which is not at hand.
    private func segments(of vault: Vault) -> [SizedFile] {
        let planned = Dictionary(vault.files().map { ($0.path, $0) }) { first, _ in first }
        let sizes = planned.values.map(size) + (vault.documents + vault.blankLockPages).map { size(of: $0) }
        let segmentSizes = sizes.flatMap { size in
            stride(from: 0, to: max(1, size), by: SealedName.segmentLength).map {
                min(SealedName.segmentLength, size - $0)
            }
        }
        return segmentSizes.enumerated().map { SizedFile(path: "\(SealedSegment.folder)\($0 % 256)/\($0)", size: $1) }
    }

    private func size(of artifact: any Artifact) -> Int {
        if let file = artifact as? RenditionArtifact {
            return size(of: .rendition(file.rendition, of: file.job.source))
        }
        let isAtHand = artifact is StaticFile || artifact is AttachmentArtifact || artifact is Document
        return (isAtHand ? try? artifact.content(in: project).size() : nil) ?? Self.smallFileSize
    }

    private func size(of file: PlannedFile) -> Int {
        if case .attachment(let attachment) = file { return attachment.facts.byteCount }
        guard case .rendition(let rendition, let source) = file else { return Self.smallFileSize }
        if let cached = FileStamp(path: project.library.file(for: rendition)) { return cached.size }
        guard case .still(let size, _, _, _, _) = rendition.recipe else { return source.facts.byteCount }
        return size.width * size.height / Self.pixelsInByte
    }
}
