import SiteModel

/// The page of one picture, video or object.
struct ItemPage: Sendable {
    let address: Address
    let item: Item
    let tile: TilePlan
    /// The page of the album that has its tile.
    let albumPage: Address
    /// From 1, among the album's items that have a page.
    let number: Int
    fileprivate(set) var total = 0
    fileprivate(set) var previous: Item?
    fileprivate(set) var next: Item?

    /// With that of its album's own words, this covers all that the page shows.
    var fingerprint: Fingerprint {
        Fingerprint(item.fingerprint, albumPage.slugs, number, total, previous?.fingerprint, next?.fingerprint)
    }
}

extension ChapterPlan {
    var itemPages: [ItemPage] {
        guard chapter.hasItemPages else { return [] }
        var all: [ItemPage] = []
        for page in pages {
            for tile in page.itemTiles {
                guard !tile.isAway, let item = tile.item, let address = item.address else {
                    continue
                }
                all.append(
                    ItemPage(
                        address: address, item: item, tile: tile, albumPage: page.address,
                        number: all.count + 1))
            }
        }
        for index in all.indices {
            all[index].total = all.count
            if index > 0 { all[index].previous = all[index - 1].item }
            if index + 1 < all.count { all[index].next = all[index + 1].item }
        }
        return all
    }
}
