/// Makes the `Site` from what the gate lets through.
///
/// Albums are drafted alone. Then the site's addresses and tags are settled, and with those known,
/// albums are finished alone again.
struct SiteAssembler: Sendable {
    let gate: Gate
    let catalog: MediaCatalog
    let configuration: Configuration
    let probes: Probes
    let listings: SiteListings

    private var reporter: Reporter { catalog.reporter }

    /// The home page must not be hidden.
    func site() -> Site {
        let folders = gate.openFolders.map { gate.content[$0] }
        let describer = describer(of: folders)
        let drafts = draftSections(of: folders, with: describer)

        var outline = AlbumOutline(of: gate.content[gate.content.tree.root], sections: drafts, gate: gate)
        outline.place(at: Address(), reporter: reporter)
        let outlines = outline.withDescendants
        let tags = TagTable(of: outlines, reporter: reporter)
        let pictures = ShownPictures(describer: describer, albums: outlines)
        let links = LinkResolver(
            pages: outlines.flatMap { [$0.page] + $0.pages }, tags: tags, statics: listings.statics, pictures: pictures,
            gate: gate, catalog: catalog, configuration: configuration)
        reportUnmarkedCopies(in: outlines, gate: gate, reporter: reporter)

        let items = ItemMaker(for: outlines, links: links)
        var albums = outlines.concurrentMap { albumAlone($0, items: items, links: links) }[...]
        let covers = CoverFinder(gate: gate, catalog: catalog, pictures: pictures)
        let home = joined(outline, from: &albums, covers: covers)
        return Site(settings: configuration.settings, home: home, tags: tags.listed)
    }

    private func describer(of folders: [FolderFacts]) -> FileDescriber {
        let treatments = Treatments(listings: listings, gate: gate, catalog: catalog)
        // A watermark's mistakes are reported even where it has no picture to mark yet.
        for facts in folders { _ = treatments.of(facts.folder) }
        return FileDescriber(
            gate: gate, catalog: catalog,
            records: Records(gate: gate, probes: probes, language: configuration.settings.language),
            treatments: treatments, patterns: PatternDescriptions(of: folders, gate: gate, reporter: reporter),
            allowedMetadata: configuration.metadata)
    }

    private func draftSections(of folders: [FolderFacts], with describer: FileDescriber) -> [Listing: [SectionDraft]] {
        let drafter = ItemDrafter(describer: describer)
        let namedFiles = describer.treatments.namedFiles
        let entries = folders.concurrentMap { Entry.all(of: $0, without: namedFiles, gate: gate, reporter: reporter) }
        catalog.prepare(entries.joined().compactMap(\.file))
        let sections = folders.indices.concurrentMap { index in
            let items = drafter.drafts(of: entries[index], in: folders[index])
            return SectionMaker(album: folders[index].album, reporter: reporter).sections(of: items)
        }
        return Dictionary(uniqueKeysWithValues: zip(folders.map(\.folder), sections))
    }

    /// Without its sub-albums and its cover.
    private func albumAlone(_ outline: AlbumOutline, items: ItemMaker, links: LinkResolver) -> Album {
        let settings = outline.facts.album.settings
        var album = Album(
            info: info(outline.page, in: outline.facts, links: links), albumLayout: settings.albumLayout.layout)
        album.pageSize = settings.pageSize
        album.selection = settings.selection
        album.sections = items.sections(of: outline, title: album.info.title)
        album.pages = outline.pages.concurrentMap { info($0, in: outline.facts, links: links) }
        return album
    }

    /// Takes from `albums`, which are in the order of the outline's `withDescendants`.
    private func joined(_ outline: AlbumOutline, from albums: inout ArraySlice<Album>, covers: CoverFinder) -> Album {
        var album = albums.removeFirst()
        album.albums = outline.albums.map { joined($0, from: &albums, covers: covers) }
        album.cover = covers.cover(of: album, facts: outline.facts)
        return album
    }

    private func info(_ page: PageOutline, in album: FolderFacts, links: LinkResolver) -> PageInfo {
        let facts = page.facts
        let takeout = album.takeout.album.flatMap {
            page.folder == album.folder && !gate.isSilenced($0.file) ? $0 : nil
        }
        let exportedText = configuration.metadata.contains(.caption) ? takeout?.description : nil
        var info = PageInfo(
            address: page.address, location: facts.location, title: facts.title ?? takeout?.title ?? facts.name,
            description: facts.description ?? exportedText, date: facts.date, audience: page.audience)
        info.body = facts.body.flatMap { links.richText($0, on: page.address) }
        info.isNoindex = facts.isNoindex
        info.params = facts.params
        info.rights = album.album.settings.rights
        if page.address == Address() {
            info.title = facts.title ?? configuration.settings.title
            info.description = facts.description ?? configuration.settings.description
        }
        return info
    }
}
