/// A site folder, read and validated. Nothing hidden is in it, nor any draft unless drafts were
/// asked for.
package struct Site: Sendable {
    package let settings: Settings
    package let look: Look
    package let home: Album
    package let listed: PublicItems
    package let lockedPages: [LockedPage]
    /// The same site in each of its other languages. They differ in nothing but words.
    package internal(set) var translations: [Site] = []

    /// The site's own language comes first.
    package var inEveryLanguage: [Site] { [self] + translations }

    /// The items of every album, in the order of the albums, unlisted and locked ones too.
    package var items: [Item] { home.withDescendants.flatMap(\.items) }

    /// How many of those there are. A file that several albums list counts once.
    package var itemCount: Int {
        let items = items
        let shared = items.compactMap { $0.sharedPicture == nil ? nil : $0.file?.file.realPath }
        return items.count - shared.count + Set(shared).count
    }

    package var overview: SiteOverview {
        let pages = home.pages.map(\.info).filter { Audience.everyone.lists($0.audience) }
        return SiteOverview(
            settings: settings, look: look, listed: listed, topPages: pages,
            isUnlisted: home.info.audience.isUnlisted)
    }
}

/// All that a page may know of the site beside its own album. It leads to no item that is unlisted or locked apart.
package struct SiteOverview: Sendable {
    package let settings: Settings
    package let look: Look
    package let listed: PublicItems
    /// The prose pages that the home page links to.
    package let topPages: [PageInfo]
    /// Whether the home page is unlisted, and with it everything else.
    package let isUnlisted: Bool
}

/// A tag, a person, a place, or a value of one of the site's own fields.
package struct Tag: Hashable, Sendable {
    package var name: String
    /// Unique in its index; spellings that differ only in case share one. Nil for one that has no page, because only
    /// unlisted items have it, or because `browse` does not ask for it.
    package var slug: String?
    /// The name of the `BrowseIndex` that lists it.
    var index = ""
    var translations: Translations<String> = [:]
    /// Nil unless its name is not translated.
    package var language: Language?

    package var address: Address? { slug.map { Address([index, $0]) } }
}
