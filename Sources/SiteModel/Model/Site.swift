/// A site folder, read and validated. Nothing hidden is in it, nor any draft unless drafts were
/// asked for.
package struct Site: Sendable {
    package let settings: Settings
    package let look: Look
    package let home: Album
    /// The one table of items, in the order of the albums. Sections and tags select from it.
    package let items: [Item]
    /// All that a page for the whole site may list.
    package let listed: PublicItems
    package let lockedPages: [LockedPage]

    init(settings: Settings, look: Look, home: Album, browsing: Browsing, lockedPages: [LockedPage]) {
        self.lockedPages = lockedPages
        self.settings = settings
        self.look = look
        self.home = home
        let albums = home.withDescendants
        items = albums.flatMap(\.items)
        listed = PublicItems(of: albums, browsing: browsing)
    }

    /// How many items there are, unlisted ones too. A picture that several albums list counts once.
    package var itemCount: Int {
        let shared = items.compactMap(\.sharedPicture)
        return items.count - shared.count + Set(shared).count
    }
}

/// A tag, a person, a place, or a value of one of the site's own fields.
package struct Tag: Hashable, Sendable {
    package var name: String
    /// Unique in its index; spellings that differ only in case share one. Nil for one that has no page, because only
    /// unlisted items have it, or because `browse` does not ask for it.
    package var slug: String?
    /// The name of the `BrowseIndex` that lists it.
    var index = ""

    package var address: Address? { slug.map { Address([index, $0]) } }
}
