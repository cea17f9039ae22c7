/// All that the editor shows of one album or prose page, but for its grids.
package struct ViewedContents: Encodable, Sendable {
    /// The tile of an album in this one.
    package struct SubAlbum: Encodable, Sendable {
        /// As `data-item` in the pages.
        let id: String
        /// The album's own id.
        let page: String?
        package let picture: ViewedPicture?
        let focus: [Double]?
    }

    struct HeroCrops: Encodable {
        let hash: String
        /// Each is a width over a height.
        let shapes: [Double]

        init(_ hero: Hero) {
            hash = hero.cover.picture.source.facts.contentHash
            shapes = hero.frames.map(\.aspect)
        }
    }

    let id: String
    /// Its keys, with those that it inherits.
    let settings: [String: ViewedValue]
    /// Its Markdown.
    let text: String
    let texts: [ViewedText]
    package let items: [ViewedItem]
    package let tray: [ViewedItem]
    package let albums: [SubAlbum]
    /// The id of the item that is its cover.
    let cover: String?
    let hero: HeroCrops?
}

extension SourceView {
    /// Where the grids of an album or a page are to be solved.
    package struct GridPlace {
        package let site: Site
        package let address: Address
        /// For a folder that is only some sections of the album there, their ids.
        package let sections: [String]?
    }

    /// Nil if there is no such album or page.
    package func contents(ofPage id: String) -> (contents: ViewedContents, grids: GridPlace?)? {
        guard let place = place(withID: id) else { return nil }
        let assembly = assembly(showing: place)
        let page = assembly?[place.facts]
        let items = page?.sections.flatMap(\.items) ?? []
        let albums = items.map { assembly?.folder(holding: $0) ?? place.album.folder }
        func tileID(_ item: Item) -> String { page?.tileID(of: item) ?? item.path }

        let coverPath = page?.info.cover?.picture.source.path
        let contents = ViewedContents(
            id: id, settings: settings(of: place), text: place.facts.body?.text ?? "",
            texts: texts(of: place, shownAs: page), items: viewed(items, in: albums, id: tileID),
            tray: place.prose == nil ? trays(of: place.album, beside: items, in: assembly) : [],
            albums: page.map { subAlbums(of: $0, in: place.album.folder) } ?? [],
            cover: items.first { coverPath != nil && $0.source?.path == coverPath }.map(tileID),
            hero: page?.info.hero.map(ViewedContents.HeroCrops.init))
        guard let assembly, let page else { return (contents, nil) }
        let sections = page.host == page.info.address ? nil : page.sections.map(\.id)
        return (contents, GridPlace(site: assembly.site, address: page.host, sections: sections))
    }

    /// `albums` has the one that holds each item.
    private func viewed(_ items: [Item], in albums: [Listing], id: (Item) -> String) -> [ViewedItem] {
        let written = WrittenValues(in: Set(albums + items.compactMap(\.file?.file.folder)), of: gate.content)
        var namer = ItemNamer(for: Set(albums), in: gate.content)
        var finder = ItemTexts(in: settings, of: gate.content, written: written)
        var viewed = zip(items, albums).map { item, album in
            let (name, entry) = namer.name(of: item, in: album)
            var viewed = ViewedItem(item, id: id(item), source: name, written: written)
            viewed.views = namer.parts(of: item, named: name, in: album)
            if settings.languages.areSeveral { viewed.texts = finder.texts(of: item, entry: entry, in: album) }
            return viewed
        }
        for index in viewed.indices where settings.languages.areSeveral {
            if let section = finder.section(of: items[index], in: albums[index]) {
                viewed[index].texts?.append(section)
            }
        }
        return viewed
    }

    private func subAlbums(of page: Assembly.Page, in folder: Listing) -> [ViewedContents.SubAlbum] {
        let below = gate.content.tree.withDescendants(folder).map { (gate.content[$0].page.location.file, $0.id) }
        let ids = Dictionary(below) { first, _ in first }
        return page.albums.map { album in
            let cover = album.info.cover(for: page.info.audience)
            return ViewedContents.SubAlbum(
                id: album.info.address.slugs.last ?? "", page: ids[album.info.location.file],
                picture: cover.map { ViewedPicture(source: $0.picture.source) },
                focus: cover.map { [$0.focus.x, $0.focus.y] })
        }
    }
}
