/// The one table of what is for everyone. Browsing, search and queries select from it, and can reach nothing else.
package struct PublicItems: Sendable {
    /// Those of `browse` that have something to show.
    package let indexes: [BrowseIndex]
    /// In the order of the albums. Each picture is there once.
    package let records: [Record]
    private let browsing: Browsing

    init(of albums: [Album], browsing: Browsing) {
        self.browsing = browsing
        indexes = browsing.indexes
        let items = albums.filter { !$0.info.audience.isUnlisted }.flatMap(\.items)
        var waiting = Dictionary(grouping: items.filter { $0.sharedPicture != nil }, by: \.sharedPicture)
        records = items.compactMap { item in
            guard let picture = item.sharedPicture else { return Record(item) }
            return waiting.removeValue(forKey: picture).map {
                Record(of: picture, placements: $0, ownFields: browsing.archive.fields)
            }
        }
    }

    private init(records: [Record], browsing: Browsing) {
        self.records = records
        self.browsing = browsing
        indexes = browsing.indexes
    }

    /// The same selection in another language.
    func translated(by translator: Translator, item: @escaping @Sendable (Item) -> Item) -> PublicItems {
        PublicItems(records: records.concurrentMap { $0.map(item) }, browsing: browsing.translated(by: translator))
    }

    /// Who may see them: everyone, or whoever has the password of the whole site.
    package var audience: Audience { browsing.audience }

    package var items: [Item] { records.map(\.item) }

    /// Those that are an item more than once, and so may differ from what any one album shows.
    package var sharedRecords: [Record] { records.filter(\.isShared) }

    /// The values that have a page, by slug. A picture is on the page of each value that any of its copies has.
    package func values(for index: BrowseIndex) -> [(tag: Tag, items: [Item])] {
        var itemsBySlug: [String?: [Item]] = [:]
        for record in records {
            let item = record.item
            let values = record.isShared ? record.placements.flatMap { $0.values(for: index) } : item.values(for: index)
            for tag in values where itemsBySlug[tag.slug]?.last !== item {
                itemsBySlug[tag.slug, default: []].append(item)
            }
        }
        return browsing.values(for: index).compactMap { tag in itemsBySlug[tag.slug].map { (tag, $0) } }
    }
}
