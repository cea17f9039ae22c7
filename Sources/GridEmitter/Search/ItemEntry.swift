import SiteModel

/// An item of a listed album: the `FoundItem` of scripts/search/parts.js.
///
/// A picture has one entry, however many albums list it or gather it, and is found by the words of them all.
final class ItemEntry: SearchEntry {
    /// The item of its record, and then its placement in each album, if it has several.
    let listings: [Item]
    /// Of those albums, of the albums whose query shows it, and of the albums above them.
    private let albumTitles: [String]
    private let tile: TilePlan
    let fingerprint: Fingerprint
    let chapterFingerprint: Fingerprint

    /// In the order of the albums.
    static func all(in plan: SitePlan) -> [ItemEntry] {
        let albums = plan.listedChapters.filter { $0.chapter.kind == .album }
        let titles = AlbumTitles(of: albums.map(\.chapter))
        // A plan that is used again has its own copies of the items, so they are matched by path.
        let shared = plan.site.listed.sharedRecords.flatMap { record in record.placements.map { ($0.path, record) } }
        let records = Dictionary(shared) { first, _ in first }

        var entries: [ItemEntry] = []
        for album in albums {
            let ownTitles = album.chapter.titlesFromTheTop
            for grid in album.pages.lazy.flatMap(\.grids) where grid.id != GridPlan.albumsID {
                for tile in grid.tiles where !tile.isAway {
                    guard let item = tile.item else { continue }
                    let record = records.isEmpty ? nil : records[item.path]
                    if let record, record.item.path != item.path { continue }
                    let listings = record.map { [$0.item] + $0.placements } ?? [item]
                    entries.append(
                        ItemEntry(
                            tile.showing(record?.item ?? item, words: plan.words), in: album,
                            listings: listings,
                            albumTitles: ownTitles + titles.ofOtherAlbums(showing: listings)))
                }
            }
        }
        return entries
    }

    private init(_ tile: TilePlan, in album: ChapterPlan, listings: [Item], albumTitles: [String]) {
        chapterFingerprint = album.chapter.fingerprint
        self.tile = tile
        self.listings = listings
        self.albumTitles = albumTitles
        var fingerprint = Fingerprint()
        for item in listings { fingerprint.add(item.fingerprint) }
        fingerprint.add(albumTitles)
        self.fingerprint = fingerprint
    }

    /// Its tile goes elsewhere, so the viewer leaves it out.
    var isLink: Bool { listings[0].link != nil }

    func text(_ words: Words) -> String {
        var texts: [String] = []
        func add(_ text: String?) {
            if let text, !texts.contains(text) { texts.append(text) }
        }
        add(listings[0].ownLabel)
        for item in listings {
            for text in [item.title, item.alt, item.caption?.plain, item.text, item.fileName] { add(text) }
            add(item.dateText(words: words) ?? item.fields[.date]?.text)
            add(item.date?.isoDay)
            add(item.suggestedSearchText)
            add(item.originalWords)
            add(item.whereTaken?.name)
            if let heading = item.place.heading, heading.isWritten { add(words.heading(heading)) }
            texts += (item.tags + item.people + item.ownValues.flatMap(\.values)).map(\.name)
            texts += item.searchTextsOfViews
        }
        return (texts + albumTitles).joined(separator: " ")
    }

    func writeRecord(to json: inout JSONWriter, words: Words, links: Links) {
        json.fields(of: tile, isAway: true, words: words, links: links)
        // A result's cell is about 160 px wide, and most screens have two pixels for each.
        let stills = tile.picture?.stills ?? []
        let still = stills.first { min($0.size.width, $0.size.height) >= 320 } ?? stills.last
        json.field("tile", still.map { links.file($0.rendition) })
    }
}

/// The titles that items get from the listed albums other than their own.
private struct AlbumTitles {
    private var byAlbum: [Address: [String]] = [:]
    /// By the path of each item that some query has found.
    private var byGatheredItem: [String: [String]] = [:]

    init(of albums: [Chapter]) {
        for album in albums {
            let titles = album.titlesFromTheTop
            byAlbum[album.address] = titles
            for item in album.sections.lazy.flatMap(\.items) where album.isAway(item) {
                byGatheredItem[item.path, default: []] += titles
            }
        }
    }

    func ofOtherAlbums(showing listings: [Item]) -> [String] {
        let placements = listings.count > 1 ? Array(listings.dropFirst()) : listings
        let others = placements.map(\.place.album).filter { $0 != listings[0].place.album }
        let gathering = byGatheredItem.isEmpty ? [] : placements.flatMap { byGatheredItem[$0.path] ?? [] }
        return others.flatMap { byAlbum[$0] ?? [] } + gathering
    }
}

extension Chapter {
    /// Without the home page's, which would find everything.
    fileprivate var titlesFromTheTop: [String] {
        isHome ? [] : breadcrumbs.filter { !$0.address.slugs.isEmpty }.map(\.title) + [title]
    }
}

extension TilePlan {
    fileprivate func showing(_ item: Item, words: Words) -> TilePlan {
        var tile = self
        tile.subject = .item(item)
        tile.label = item.label(isAway: true, words: words)
        return tile
    }
}
