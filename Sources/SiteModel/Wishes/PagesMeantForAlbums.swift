/// Finds a prose page that holds back only its own few words, though it was meant for an album's pictures:
/// `ana/README.md`, or `ana.md` beside `ana/`.
struct PagesMeantForAlbums {
    let facts: FolderFacts
    let gate: Gate

    var refusals: [Diagnostic] {
        facts.pages.compactMap { page in
            guard let file = page.file, !gate.isSilenced(file), let (wish, location) = wish(of: page),
                let album = album(meantBy: page, wish: wish), !isMet(wish, in: album)
            else { return nil }
            let effect = wish == .password ? "this password locks" : "this holds back"
            return .unmetWish(
                at: location, "\(effect) only this page, and not the album's pictures",
                advice: "to hold them back too, write it in \(album.place.displayPrefix)index.md",
                escape: "give the album an index.md, and this page a text and a name of its own")
        }
    }

    private func wish(of page: PageFacts) -> (Wish, SourceLocation)? {
        if let password = page.password { return (.password, password.location) }
        if let source = page.visibility.hiding?.source { return (.hidden, source) }
        return page.visibility.isUnlisted ? (.unlisted, page.location) : nil
    }

    private func album(meantBy page: PageFacts, wish: Wish) -> Listing? {
        let tree = gate.content.tree
        let namesakes = tree.folders(named: page.name, in: facts.folder)
        let meant = namesakes.first ?? (standsForIndex(page, wish: wish) ? facts.folder : nil)
        guard let meant, gate.isOpen(meant) else { return nil }
        let hasPictures = tree.withDescendants(meant).contains { $0.contents.entries.contains(where: \.kind.isMedia) }
        return hasPictures || gate.content[meant].manifest != nil ? meant : nil
    }

    private func standsForIndex(_ page: PageFacts, wish: Wish) -> Bool {
        // Nobody hides the whole site, but many hide its README.
        if facts.folder.place.isRoot, wish == .hidden { return false }
        let name = page.name.folded
        let isNearlyIndex = editDistance(Array(name), Array("index")) <= 1 || name.hasPrefix("index.")
        if isNearlyIndex || name == facts.page.name.folded { return true }
        // A page with no words has nothing of its own to hold back, unless its name says what it is going to be about.
        let hasNoSubject = KeyReading(exactly: name) != nil || ["info", "untitled"].contains(name)
        if page.body == nil, wish == .password || (hasNoSubject && page.title == nil) { return true }
        if name == "readme", wish == .password { return true }
        guard facts.page.file == nil else { return false }
        let isOnlyPassword = wish == .password && facts.folder.contents.entries.contains(where: \.kind.isMedia)
        return isOnlyPassword || name == "readme" || UnreadFile.purpose(ofName: name, isText: false) != nil
    }

    /// The password of an album above is for other people than this one.
    private func isMet(_ wish: Wish, in album: Listing) -> Bool {
        wish == .password ? gate.content[album].page.password != nil : gate.isMet(wish, in: album)
    }
}
