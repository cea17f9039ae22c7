import MediaModel

/// Turns outlines, whose pictures are probed and whose addresses are known, into albums.
struct AlbumAssembler {
    let links: LinkResolver
    let offersOriginals: Bool

    var reporter: Reporter { links.reporter }

    func album(from outline: AlbumOutline) -> Album {
        let settings = outline.settings
        var album = Album(info: info(outline.page), albumLayout: settings.albumLayout.layout)
        album.pageSize = settings.pageSize
        album.selection = settings.selection
        album.sections = SectionMaker(outline: outline, reporter: reporter).sections(of: items(of: outline))

        func isProse(_ child: AlbumOutline) -> Bool {
            child.isProse && child.entries.isEmpty && child.albums.isEmpty && child.pages.isEmpty
        }
        album.albums = Self.ordered(outline.albums.filter { !isProse($0) }, by: outline.albumOrder, page: \.page).map(
            self.album)
        album.pages = Self.ordered(outline.pages + outline.albums.filter(isProse).map(\.page), by: nil, page: \.self)
            .map(info)
        album.cover = outline.cover.flatMap { cover($0, of: album) } ?? Self.firstPicture(in: album)
        return album
    }

    private func info(_ page: PageOutline) -> PageInfo {
        PageInfo(
            address: page.address, location: page.location, title: page.title ?? page.name,
            description: page.description,
            date: page.date, body: page.body.flatMap { links.richText($0, on: page.address) },
            isUnlisted: page.isUnlisted, params: page.params)
    }

    /// By weight, then newest first, then by name; or by what sigal's `Sort` names.
    private static func ordered<Child>(_ children: [Child], by sigalOrder: String?, page: (Child) -> PageOutline)
        -> [Child]
    {
        let byName = children.sorted { NaturalKey(page($0).name) }
        guard let sigalOrder = sigalOrder?.folded else {
            return byName.sorted(reversed: true) { page($0).date }.sorted { page($0).weight }
        }
        let isReversed = sigalOrder.hasPrefix("-")
        let key = String(sigalOrder.dropFirst(isReversed ? 1 : 0)).parts(between: ".").last ?? ""
        if key == "date" { return byName.sorted(reversed: isReversed) { page($0).date } }
        return byName.sorted(reversed: isReversed) { child in
            if case .text(let text) = page(child).params[key] { return NaturalKey(text) }
            return NaturalKey(key == "title" ? page(child).title ?? page(child).name : page(child).name)
        }
    }

    private func cover(_ named: AlbumOutline.NamedCover, of album: Album) -> Cover? {
        let reference = named.reference
        guard let file = reference.file(reporter: reporter, ifMissing: named.isForeign ? .warning : .error) else {
            return nil
        }
        if let hiding = file.effectiveHiding, !(named.isForeign && hiding.allowsCover) {
            reporter.add(hiding.refusal(of: reference.text, at: reference.location))
            return nil
        }
        guard file.kind.isMedia || file.media != nil else {
            reporter.error(
                at: reference.location, "\(quoted(reference.text)) is no picture",
                remedy: "name a picture or a video as the cover")
            return nil
        }
        guard let source = links.catalog.media(of: file) else { return nil }
        return Cover(source: source, focus: Self.focus(of: source, in: album) ?? file.sidecar?.focus ?? Focus())
    }

    private static func focus(of source: MediaSource, in album: Album) -> Focus? {
        for section in album.sections {
            if let item = section.items.first(where: { $0.source?.path == source.path }) { return item.focus }
        }
        return album.albums.lazy.compactMap { focus(of: source, in: $0) }.first { _ in true }
    }

    private static func firstPicture(in album: Album) -> Cover? {
        for section in album.sections {
            if let item = section.items.first(where: { $0.source != nil }), let source = item.source {
                return Cover(source: source, focus: item.focus)
            }
        }
        return album.albums.first { $0.cover != nil && (album.info.isUnlisted || !$0.info.isUnlisted) }?.cover
    }
}
