import SiteModel

/// Cuts a site into chapters. This is the one place that decides which page leads to which.
struct ChapterLister: Sendable {
    private static let samplerCells = 6

    let site: Site
    let layouts: LayoutCache

    /// Albums from the home page down, each followed by its prose pages; then the tags.
    func chapters() -> [Chapter] {
        let albums = chapters(of: site.home, ancestors: [], next: nil).chapters
        return albums + site.listed.tags.concurrentMap { chapter(of: $0.tag, items: $0.items) }.compactMap { $0 }
    }

    private func chapters(
        of album: Album, ancestors: [PageInfo], next: PageInfo?
    ) -> (chapters: [Chapter], summary: Summary) {
        let listed = album.albums.indices.filter { album.info.audience.lists(album.albums[$0].info.audience) }
        let successors = Dictionary(uniqueKeysWithValues: zip(listed, listed.dropFirst()))
        let trail = ancestors + [album.info]
        let below = album.albums.indices.concurrentMap { index in
            chapters(of: album.albums[index], ancestors: trail, next: successors[index].map { album.albums[$0].info })
        }

        var own = chapter(.album, of: album.info, ancestors: ancestors)
        own.hasPreviews = site.settings.hasPreviews
        own.nextAlbum = next.map(link)
        own.prosePages = album.listedPages.map(link)
        own.subAlbums = listed.map { subAlbum(album.albums[$0], summary: below[$0].summary) }
        own.summary = Summary(items: album.items, albums: own.subAlbums.map(\.summary))
        own.sharedCover = site.settings.baseURL == nil ? nil : album.cover
        own.albumLayout = listed.isEmpty ? nil : album.albumLayout
        own.sections = album.sections
        own.pageSize = album.pageSize
        own.selection = album.selection

        let prose = album.pages.map { chapter(.prose, of: $0, ancestors: trail) }
        let sealed = ([own] + prose).map { $0.sealed(layouts: layouts) }
        return (sealed + below.flatMap(\.chapters), own.summary)
    }

    private func chapter(_ kind: Chapter.Kind, of info: PageInfo, ancestors: [PageInfo]) -> Chapter {
        var chapter = Chapter(kind: kind, address: info.address, title: info.title)
        chapter.info = info
        chapter.audience = info.audience
        chapter.isNoindex = info.isNoindex
        chapter.breadcrumbs = ancestors.filter { info.audience.mayFind($0.audience) }.map(link)
        return chapter
    }

    private func chapter(of tag: Tag, items: [Item]) -> Chapter? {
        guard let address = tag.address else { return nil }
        let settings = site.settings
        var chapter = Chapter(kind: .tag, address: address, title: tag.name)
        chapter.isNoindex = settings.isNoindex
        chapter.breadcrumbs = [link(to: site.home.info)]
        chapter.summary = Summary(items: items)
        chapter.sections = [Section(untitled: items, layout: settings.layout)]
        chapter.pageSize = settings.pageSize
        return chapter.sealed(layouts: layouts)
    }

    private func subAlbum(_ album: Album, summary: Summary) -> SubAlbum {
        let firstItems = album.sections.lazy.flatMap(\.items).prefix(min(Self.samplerCells, album.pageSize))
        return SubAlbum(
            link: link(to: album.info), params: album.info.params, summary: summary, cover: album.cover,
            texts: firstItems.compactMap(\.text))
    }

    /// A link to the home page bears the site's name.
    private func link(to info: PageInfo) -> PageLink {
        PageLink(title: info.address.slugs.isEmpty ? site.settings.title : info.title, address: info.address)
    }
}
