/// The items of the albums that are for everyone. The pages of `browse`, and search, are made from this alone.
package struct PublicItems: Sendable {
    /// Those of `browse` that have something to show.
    package let indexes: [BrowseIndex]
    /// In the order of the albums.
    private let items: [Item]
    private let browsing: Browsing

    init(of albums: [Album], browsing: Browsing) {
        self.browsing = browsing
        indexes = browsing.indexes
        items = albums.filter { !$0.info.audience.isUnlisted }.flatMap(\.items)
    }

    /// Those that pass the test. Each picture is there once, however many albums list it or hold a copy.
    package func distinct(where isWanted: (Item) -> Bool) -> [Item] { items.distinct(where: isWanted).withoutCopies }

    /// The values that have a page, by slug. Each has a picture once.
    package func values(for index: BrowseIndex) -> [(tag: Tag, items: [Item])] {
        var itemsBySlug: [String?: [Item]] = [:]
        for item in items {
            for tag in item.values(for: index) { itemsBySlug[tag.slug, default: []].append(item) }
        }
        return browsing.values(for: index).compactMap { tag in
            guard let items = itemsBySlug[tag.slug]?.distinct(where: { _ in true }) else { return nil }
            // A tag's page keeps the copies that it has had since the first release, and a catalogue keeps every row.
            return (tag, index == .people || index == .places ? items.withoutCopies : items)
        }
    }

    /// The items of each picture that several albums list, in no order. The first stands for all.
    package var repeated: [[Item]] {
        let listings = Dictionary(grouping: items.filter { $0.sharedPicture != nil }, by: \.sharedPicture)
        return listings.values.filter { $0.count > 1 }
    }
}

extension [Item] {
    /// Google Takeout puts a copy of a photo into each album that has it, and another into the folder of its year.
    var withoutCopies: [Item] {
        var seen = Set<Fingerprint>()
        return filter { item in
            guard let source = item.source else { return true }
            return seen.insert(Fingerprint(source.facts.contentHash, item.fileName, item.date, item.title)).inserted
        }
    }

    /// Of the items of one picture, only the first that passes the test.
    func distinct(where isWanted: (Item) -> Bool) -> [Item] {
        var seen = Set<String>()
        return filter { item in isWanted(item) && item.sharedPicture.map { seen.insert($0).inserted } != false }
    }
}
