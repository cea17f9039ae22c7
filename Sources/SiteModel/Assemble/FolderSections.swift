/// With `group_by: folder`, sub-folders are read, checked and finished as albums, so that they keep all that they
/// restrict. Only then do their items move into the album above.
extension AlbumOutline {
    mutating func markSections(reporter: Reporter) {
        for index in albums.indices where albums[index].hasItemsToGive && albums[index].page.audience == page.audience {
            guard let key = albums[index].keyThatNeedsItsOwnPage(below: self) else {
                albums[index].isSection = true
                remark(onSection: albums[index], to: reporter)
                continue
            }
            reporter.note(
                at: albums[index].facts.page.location, "this folder stays an album, since it has its own \(key)",
                remedy: "to make it a section, remove that, or move it to the album above")
        }
    }

    /// Both of these were the way to make chapters by hand.
    private func remark(onSection folder: AlbumOutline, to reporter: Reporter) {
        let index = folder.facts.page.file?.displayPath ?? folder.facts.folder.place.displayPrefix + "index.md"
        let isListed = facts.album.sections.contains { $0.title.folded == folder.page.title.folded }
        if isListed {
            reporter.warning(
                at: facts.page.location, "sections has no effect on the folder \(quoted(folder.page.title))",
                remedy: "write its layout and its text in \(index)")
        }
        let files = Set(folder.sections.flatMap(\.items).compactMap(\.file?.file))
        if let twin = sections.flatMap(\.items).first(where: { $0.file.map { files.contains($0.file) } == true }) {
            reporter.note(
                at: twin.location, "this picture is shown twice, since its folder is a section too",
                remedy: "to show it once, move this entry into that folder's own manifest")
        }
    }

    private var hasItemsToGive: Bool { !sections.isEmpty || albums.contains(where: \.isSection) }

    /// These hold for a whole page, so a section cannot have them to itself.
    private func keyThatNeedsItsOwnPage(below parent: AlbumOutline) -> String? {
        let (own, above) = (facts.album.settings, parent.facts.album.settings)
        if facts.page.isNoindex, !parent.facts.page.isNoindex { return "noindex" }
        if own.selection != above.selection { return "selection" }
        if own.proofing != above.proofing { return "selection_limit or send_to" }
        if facts.album.query != nil { return "query" }
        return facts.page.isStory ? "story" : nil
    }

    /// Moves the items of folders that are sections. `finished` has an album for each of its `withDescendants`.
    func gatherSections(in finished: inout [Album], at position: inout Int) {
        let own = position
        position += 1
        var folders: [Album] = []
        for child in albums {
            let start = position
            child.gatherSections(in: &finished, at: &position)
            guard child.isSection else { continue }
            folders.append(finished[start])
            finished[start].sections = []
        }
        if !folders.isEmpty { finished[own].addSections(of: folders) }
    }
}

extension Album {
    fileprivate mutating func addSections(of folders: [Album]) {
        var sectionIDs = IDPool(taken: sections.map(\.id) + ["albums", "items"])
        var itemIDs = IDPool(taken: sections.flatMap(\.items).map(\.id))
        for folder in folders {
            let slug = folder.info.address.slugs.last ?? ""
            for (index, var section) in folder.sections.enumerated() {
                section.id = sectionIDs.claim(section.heading == nil ? slug : "\(slug)-\(section.id)")
                section.heading = section.heading.map { .part(of: folder.info.title, $0) } ?? .text(folder.info.title)
                section.phrases.add(folder.info.translations.title, of: folder.info.title)
                section.items = section.items.map { $0.moved(to: $0.place, as: itemIDs.claim("\(slug)/\($0.id)")) }
                if index == 0 { section.folders.insert(folder.info, at: 0) }
                sections.append(section)
            }
        }
        renumberItems()
    }

    private mutating func renumberItems() {
        let total = sections.reduce(0) { $0 + $1.items.count }
        var number = 0
        for index in sections.indices {
            sections[index].items = sections[index].items.map { item in
                number += 1
                let place = Item.Place(
                    album: info.address, folder: item.place.folder, albumTitle: info.title, number: number,
                    total: total, heading: sections[index].heading)
                return item.moved(to: place, as: item.id)
            }
        }
    }
}
