import SiteModel

/// Walks the site and plans every page.
struct PagePlanner {
    private let site: Site
    private let grids: GridPlanner

    init(site: Site, words: Words) {
        self.site = site
        grids = GridPlanner(images: site.settings.images, words: words)
    }

    func pages() -> [PagePlan] {
        let albumPages = plan(site.home, ancestors: [], next: nil).pages
        return albumPages + tagPages(from: albumPages)
    }

    private func plan(_ album: Album, ancestors: [PageInfo], next: PageInfo?) -> (pages: [PagePlan], summary: Summary) {
        // Below an unlisted album everything is unlisted, and whoever has its address may see what is in it.
        let listed = album.albums.indices.filter { album.info.isUnlisted || !album.albums[$0].info.isUnlisted }
        let successors = Dictionary(uniqueKeysWithValues: zip(listed, listed.dropFirst()))
        let trail = ancestors + [album.info]
        let below = album.albums.indices.concurrentMap { index in
            plan(album.albums[index], ancestors: trail, next: successors[index].map { album.albums[$0].info })
        }
        let summary = Summary(items: album.sections.lazy.flatMap(\.items), albums: listed.map { below[$0].summary })

        var page = PagePlan(subject: .album(album), ancestors: ancestors, nextAlbum: next, summary: summary)
        if site.settings.baseURL != nil {
            page.sharePicture = album.cover.flatMap { site.settings.images.sharePicture(of: $0.source) }
        }
        var own = grids.pages(of: album.sections, pageSize: album.pageSize) { item, number, section in
            grids.tile(for: item, in: album.info.address, number: number, of: summary.itemCount, section: section)
        }
        if !listed.isEmpty {
            own[0].insert(grids.grid(of: listed.map { (album.albums[$0], below[$0].summary) }, in: album), at: 0)
        }
        let prose = album.pages.map { PagePlan(subject: .prose($0), ancestors: trail) }
        return (paged(page, grids: own) + prose + below.flatMap(\.pages), summary)
    }

    /// A tag's tiles are those of the albums, so that an item has the same label everywhere.
    private func tagPages(from albumPages: [PagePlan]) -> [PagePlan] {
        guard !site.tags.isEmpty else { return [] }
        var tilesBySlug: [String: [TilePlan]] = [:]
        for tile in albumPages.lazy.filter({ !$0.isUnlisted }).flatMap(\.grids).flatMap(\.tiles) {
            guard case .item(let item, let album) = tile.subject else { continue }
            var copy = tile
            (copy.id, copy.positions) = (album.path + item.id, [])
            for tag in item.tags { tilesBySlug[tag.slug, default: []].append(copy) }
        }
        let tagged = site.tags.compactMap { tag in tilesBySlug[tag.slug].map { (tag: tag, tiles: $0) } }
        return tagged.concurrentMap { tag, tiles in
            let items = tiles.compactMap(\.item).map { item in
                var loose = item
                (loose.row, loose.span) = (nil, 1)
                return loose
            }
            let section = Section(untitled: items, layout: site.settings.layout)
            let own = grids.pages(of: [section], pageSize: site.settings.pageSize) { _, number, _ in
                var tile = tiles[number - 1]
                tile.number = number
                return tile
            }
            return paged(
                PagePlan(subject: .tag(tag), ancestors: [site.home.info], summary: Summary(items: items)), grids: own)
        }.flatMap { $0 }
    }

    private func paged(_ first: PagePlan, grids: [[GridPlan]]) -> [PagePlan] {
        grids.indices.map { index in
            var page = first
            (page.number, page.count, page.grids) = (index + 1, grids.count, grids[index])
            // Room for all of a very long album would be a desert to scroll through.
            page.laterGrids = grids[(index + 1)...].prefix(8).flatMap { $0 }
            return page
        }
    }
}
