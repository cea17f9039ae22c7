/// The items of the albums that are for everyone. Tags and search are made from this alone.
package struct PublicItems: Sendable {
    /// The tags that have a page, by slug. Each has a picture once, however many albums list it.
    package let tags: [(tag: Tag, items: [Item])]
    /// By `Item.sharedPicture`, every item of that picture, in the order of the albums.
    private let listings: [String: [Item]]

    init(of albums: [Album], tags: [Tag]) {
        let items = albums.filter { !$0.info.audience.isUnlisted }.flatMap(\.items)
        var listings: [String: [Item]] = [:]
        var itemsByTag: [Tag: [Item]] = [:]
        for item in items {
            let earlier = item.sharedPicture.flatMap { listings[$0] } ?? []
            for tag in item.tags where !earlier.contains(where: { $0.tags.contains(tag) }) {
                itemsByTag[tag, default: []].append(item)
            }
            if let picture = item.sharedPicture { listings[picture, default: []].append(item) }
        }
        self.listings = listings
        self.tags = tags.compactMap { tag in itemsByTag[tag].map { (tag, $0) } }
    }

    /// The items of each picture that several albums list, in no order. The first stands for all.
    package var repeated: [[Item]] { listings.values.filter { $0.count > 1 } }
}
