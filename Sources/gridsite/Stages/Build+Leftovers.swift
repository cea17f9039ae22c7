import Files
import GridEmitter
import MediaModel
import SiteModel

extension Build {
    /// Without its record, a build cannot remove what was published before it was locked or hidden.
    func refuseLeftovers(of loaded: LoadedSite) throws(Diagnostic) {
        let holdsPictures = [Rendition.publishedFolder, Attachment.publishedFolder].contains(where: output.hasFiles)
        guard holdsPictures, try output.readRecord()?.keys.isEmpty != false else { return }
        guard !loaded.site.lockedPages.isEmpty || mayHoldHiddenPictures(of: loaded.subjects.value) else { return }
        throw Diagnostic(
            .error, at: SourceLocation(file: output.name),
            "this folder has lost its record of earlier builds, "
                + "and may hold open copies of what is now locked or hidden",
            remedy: "delete it, or build into a new folder")
    }

    private func mayHoldHiddenPictures(of subjects: [Subject]) -> Bool {
        guard subjects.contains(where: { !$0.restrictions.isDisjoint(with: [.hidden, .unnamed]) }) else { return false }
        let shown = Set(subjects.flatMap(\.showings).compactMap(\.contentHash))
        let renditions = paths(in: Rendition.publishedFolder).flatMap { paths(in: $0 + "/") }
        return renditions.compactMap(RenditionPath.init).contains { !shown.contains($0.contentHash) }
    }

    private func paths(in folder: String) -> [String] {
        var paths: [String] = []
        try? output.forEachEntry(in: folder) { path, _, _ in paths.append(String(decoding: path, as: UTF8.self)) }
        return paths
    }
}
