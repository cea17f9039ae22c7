/// Refuses to publish an identical copy of a picture that another album hides.
///
/// The copy may be meant, so it is not hidden in silence. A manifest that names it says that it is.
struct HiddenCopies {
    let albums: [AlbumOutline]
    let gate: Gate
    let catalog: MediaCatalog

    /// The albums must be finished, since a cover or a text may publish a copy too.
    func report() {
        guard gate.mayHidePictures else { return }
        let drafts = albums.flatMap(\.sections).flatMap(\.items).flatMap(\.withViews)
        let items = Set(drafts.compactMap(\.file?.file))
        let listed = Lazy { Set(drafts.filter { $0.listedAt != nil }.compactMap(\.file?.file.realPath)) }
        var reported = Set<ListedFile>()
        for (hidden, source) in hiddenPictures(besides: items) {
            let picture = gate.samePicture.files(of: hidden, with: gate.copiesInOpenFolders)
            let published = picture.filter { items.contains($0) || catalog.isNamed($0) }
            // An album that shows the picture has only hidden a duplicate.
            let homes = [hidden.folder, gate.samePicture.home(of: hidden)]
            if published.contains(where: { homes.contains($0.folder) }) { continue }
            for copy in published where !listed.value.contains(copy.realPath) && reported.insert(copy).inserted {
                catalog.reporter.error(
                    at: copy.location, "this is a copy of \(hidden.displayPath), which \(source.file) hides",
                    remedy: "hide or delete this copy too; or, to publish it, list it in this album's items.yaml")
            }
        }
    }

    /// Those that have a copy. Another generator's key that only keeps a cover out of the grid is no wish to hold it back.
    private func hiddenPictures(besides items: Set<ListedFile>) -> [(picture: ListedFile, source: SourceLocation)] {
        let others = gate.openFolders.flatMap { $0.files(where: \.kind.isPictureOrRaw) }.filter { !items.contains($0) }
        return others.filter { !gate.copiesInOpenFolders.of($0).isEmpty }.compactMap { picture in
            switch gate.ownHiding(of: picture) {
            case .hidden(let source), .draft(let source): (picture, source)
            default: nil
            }
        }
    }
}
