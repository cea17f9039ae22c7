import MediaModel

/// Notes where a picture that has a watermark is also published without one. That is an error where nobody has
/// asked for both.
func reportUnmarkedCopies(in albums: [AlbumOutline], gate: Gate, reporter: Reporter) {
    guard gate.content.all.contains(where: { $0.album.settings.watermark != nil }) else { return }
    let drafts = albums.flatMap { album in
        album.sections.flatMap(\.items).flatMap(\.withViews).map { (album: album, draft: $0) }
    }
    var markedContents = Set<String>()
    var markedFiles = Set<ListedFile>()
    for (_, draft) in drafts {
        guard let picture = draft.picture, picture.settings.watermark != nil, picture.isLargeStill else { continue }
        markedContents.insert(picture.source.facts.contentHash)
        if let file = draft.file?.file { markedFiles.formUnion(gate.samePicture.files(of: file)) }
    }

    var leaks: [SourceLocation: Set<String>] = [:]
    for (album, draft) in drafts {
        let place = album.facts.page.location
        if let picture = draft.picture, markedContents.contains(picture.source.facts.contentHash) {
            if picture.settings.watermark == nil { leaks[place, default: []].insert("this album, which has none,") }
            let key = picture.settings.download == nil ? "images.originals" : "download: originals"
            if picture.settings.offersOriginals {
                if picture.settings.watermark != nil, let offer = album.facts.offerMadeWithoutWatermark {
                    refuseOriginals(in: album.facts, offeredAt: offer, reporter: reporter)
                } else {
                    leaks[place, default: []].insert(key)
                }
            }
        }
        for name in draft.fields[.downloads]?.fileNames(in: gate.content.tree) ?? [] {
            guard case .file(let file) = gate.content.tree.lookUp(name.text, from: name.folder) else { continue }
            if markedFiles.contains(file) { leaks[name.location, default: []].insert("this download") }
        }
    }
    for (place, routes) in leaks {
        for route in routes.sorted() {
            reporter.note(
                at: place, "\(route) gives away pictures that have a watermark, without it",
                remedy: "if that is not meant, remove it or mark them here too")
        }
    }
}

private func refuseOriginals(in album: FolderFacts, offeredAt offer: SourceLocation, reporter: Reporter) {
    reporter.error(
        at: album.album.settings.watermarkLocation ?? album.page.location,
        "these pictures have a watermark, but \(offer.file) offers their originals, which have none",
        remedy: "write download: none in this album's index.md, or download: originals if that is meant")
}

extension FolderFacts {
    /// Where originals are offered, if that is above this album, in a place that has no watermark.
    fileprivate var offerMadeWithoutWatermark: SourceLocation? {
        guard let offer = album.settings.originalsOffer, !offer.isBesideWatermark else { return nil }
        return offer.location.file == page.file?.displayPath ? nil : offer.location
    }
}

extension Picture {
    fileprivate var isLargeStill: Bool {
        ![.video, .sound].contains(source.facts.kind) && source.facts.size.longEdge > Watermark.longestUnmarked
    }
}
