/// Chooses the cover of an album or a prose page.
struct CoverFinder: Sendable {
    let gate: Gate
    let catalog: MediaCatalog
    let pictures: ShownPictures

    private var reporter: Reporter { catalog.reporter }

    /// The one named, or else the first picture of the album, or of those that it lists.
    func cover(of album: Album, facts: FolderFacts) -> Cover? {
        if let file = namedFile(in: facts) ?? spareFile(in: facts),
            var cover = pictures.cover(file, shownIn: facts.folder)
        {
            cover.focus = Self.focus(of: cover.picture, in: album) ?? cover.focus
            return cover
        }
        return Self.firstPicture(in: album.sections)
            ?? album.listedAlbums.lazy.compactMap { $0.info.cover(for: album.info.audience) }.first { _ in true }
    }

    /// It carries no credit, since that is locked with the other words.
    func publicCover(of album: Album, facts: FolderFacts, hasOwnLock: Bool) -> Cover? {
        guard let reference = facts.album.publicCover else { return nil }
        guard hasOwnLock else {
            // With no lock around it either, the album has most likely lost the password that it was meant to have.
            reporter.add(
                Diagnostic(
                    album.info.audience.lock == nil ? .error : .warning, at: reference.location,
                    "public_cover is for a locked album, but this album has no password of its own",
                    remedy: "add a password; or, if it needs none, write cover instead"))
            return nil
        }
        guard let file = file(namedBy: NamedCover(reference: reference, origin: .own)),
            let cover = pictures.cover(file, shownIn: facts.folder)
        else { return nil }
        return Cover(
            picture: Picture(source: cover.picture.source, settings: cover.picture.settings, authorship: nil),
            focus: Self.focus(of: cover.picture, in: album) ?? cover.focus)
    }

    /// The one named, or else its first picture. Other generators have a `cover` too, so a mistake is only a warning.
    func cover(of page: ProsePage, facts: PageFacts) -> Cover? {
        if let name = facts.cover, let file = reporter.tolerating({ gate.file(named: name, reporter: $0) }),
            let cover = pictures.cover(file, shownIn: name.folder)
        {
            return cover
        }
        return page.info.body?.pictures.first.map { Cover(picture: $0) } ?? Self.firstPicture(in: page.sections)
    }

    private static func firstPicture(in sections: [Section]) -> Cover? {
        sections.lazy.flatMap(\.items).compactMap(\.cover).first { _ in true }
    }

    private func namedFile(in facts: FolderFacts) -> ClearedFile? {
        for cover in facts.album.covers {
            let isPattern = cover.origin == .foreignPattern || cover.origin == .describedPattern
            let matches = isPattern ? gate.content.tree.shownFiles(matching: cover.reference) : []
            if let match = matches.first(where: \.kind.isMedia) {
                // A refusal names the file, which the pattern does not show.
                var matched = cover
                matched.reference.text = match.name
                return clear(match, as: matched)
            }
            if cover.origin != .describedPattern { return file(namedBy: cover) }
        }
        return nil
    }

    private func file(namedBy cover: NamedCover) -> ClearedFile? {
        let reference = cover.reference
        guard case .file(let file) = gate.content.tree.lookUp(reference.text, from: reference.folder) else {
            return gate.file(named: reference, ifMissing: cover.origin == .own ? .error : .warning, reporter: reporter)
        }
        guard let cleared = clear(file, as: cover) else { return nil }
        // A manifest may have shown that a file of another ending is a picture.
        if file.kind.isPictureOrRaw || catalog.isKnownPicture(cleared) { return cleared }
        reporter.error(
            at: reference.location, "\(quoted(reference.text)) is no picture",
            remedy: "name a picture or a video as the cover")
        return nil
    }

    private func clear(_ file: ListedFile, as cover: NamedCover) -> ClearedFile? {
        let album = cover.reference.folder
        do {
            if cover.origin == .own { return try gate.clear(file, for: album) }
            return try gate.clear(foreignCover: file, for: album)
        } catch {
            reporter.add(error.refusal(of: cover.reference))
            return nil
        }
    }

    /// The first of the pictures that are there only to be a cover. If that one is hidden, none
    /// takes its place: hiding a picture must not publish another.
    private func spareFile(in facts: FolderFacts) -> ClearedFile? {
        guard facts.album.adapted.picturesAreCovers, !facts.album.settings.onlyListed else { return nil }
        guard let first = facts.folder.files(where: { $0.kind == .picture }).first else { return nil }
        return try? gate.clear(first, for: facts.folder)
    }

    /// Where the picture is an item of the album or of one below, the cover is cropped as that item is.
    private static func focus(of picture: Picture, in album: Album) -> Focus? {
        if let item = album.sections.lazy.flatMap(\.items).first(where: { $0.source === picture.source }) {
            return item.focus
        }
        for below in album.albums where below.info.audience.lock == album.info.audience.lock {
            if let focus = focus(of: picture, in: below) { return focus }
        }
        return nil
    }
}
