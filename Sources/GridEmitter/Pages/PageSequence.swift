import SiteModel

/// The pages of one album or tag, and what the script must know to go from one to another.
struct PageSequence: Sendable {
    let pages: ArraySlice<PagePlan>
    /// By page, how many items of the viewer come before it; then how many there are in all.
    private var offsets = [0]
    /// By page, its first and last item that the viewer shows.
    private var ends: [(first: String, last: String)?] = []
    private var selected: [String] = []

    init(_ pages: ArraySlice<PagePlan>) {
        self.pages = pages
        for page in pages {
            var (count, pageEnds) = (0, (first: String, last: String)?.none)
            for tile in page.grids.lazy.flatMap(\.tiles) {
                guard case .item(let item, _) = tile.subject else { continue }
                if item.isSelected { selected.append(tile.id) }
                guard item.link == nil else { continue }
                count += 1
                pageEnds = (pageEnds?.first ?? tile.id, tile.id)
            }
            offsets.append(offsets[offsets.count - 1] + count)
            ends.append(pageEnds)
        }
    }

    /// Only an album of several pages has one. `page` is reserved, so no album is called that.
    var catalogPath: String? { pages.count > 1 ? pages.first.map { $0.address.folder + "page/items.js" } : nil }

    /// The `PageData` of scripts/page/gallery.js.
    func data(for page: PagePlan, site: SiteContext) -> String {
        let links = Links(settings: site.settings)
        let index = page.number - 1
        let (earlier, later) = (ends[..<index], ends[(index + 1)...])
        func address(_ index: Int?, _ end: KeyPath<(first: String, last: String), String>) -> String? {
            index.map { links.page(page.address(ofPage: $0 + 1), fragment: ends[$0]?[keyPath: end]) }
        }
        var json = JSONWriter()
        json.object { json in
            json.field("page") { $0.write(page.number) }
            json.field("offset") { $0.write(offsets[index]) }
            json.field("total") { $0.write(offsets[offsets.count - 1]) }
            json.field("folder", links.page(page.address(ofPage: 1)))
            json.field("first", address(earlier.firstIndex { $0 != nil }, \.first))
            json.field("previous", address(earlier.lastIndex { $0 != nil }, \.last))
            json.field("next", address(later.firstIndex { $0 != nil }, \.first))
            json.field("last", address(later.lastIndex { $0 != nil }, \.last))
            json.field("nextPage", later.isEmpty ? nil : links.page(page.address(ofPage: page.number + 1)))
            json.field("catalog", catalogPath.map(links.file))
            if case .album(let album) = page.subject, album.selection != .none {
                json.field("selection", album.selection.rawValue)
                json.field("selected") { $0.write(.list(selected.map(Param.text))) }
            }
            json.field("items") {
                $0.array { json in
                    for tile in page.itemTiles {
                        json.object {
                            $0.fields(of: tile, id: tile.id, namesAlbum: page.info == nil, site: site, links: links)
                        }
                    }
                }
            }
        }
        return json.text
    }

    /// The `Catalog` of scripts/page/catalog.js. It is a script because from disk a page can load nothing else.
    func catalog(links: Links) -> [UInt8] {
        var json = JSONWriter()
        func write(_ tile: TilePlan, to json: inout JSONWriter) {
            json.write(tile.id)
            let name = if case .text(let text) = tile.item?.content { text } else { tile.item?.fileName }
            if let name, name != tile.id { json.write(name) }
        }
        json.array { json in
            for page in pages {
                json.array { json in
                    json.write(links.page(page.address))
                    json.array { json in for tile in page.itemTiles { json.array { write(tile, to: &$0) } } }
                }
            }
        }
        return Array("gridsite.catalog = ".utf8) + json.bytes + ";\n".utf8
    }
}

extension PagePlan {
    var itemTiles: some Sequence<TilePlan> { grids.lazy.filter { $0.id != GridPlan.albumsID }.flatMap(\.tiles) }
}
