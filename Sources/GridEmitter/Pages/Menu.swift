import Mustache
import SiteModel

/// The links at the top of every page.
struct Menu: Sendable {
    /// With more prose pages than this, the home page lists them all.
    static let mostAutomaticLinks = 6

    // In letters of the usual size: what fits beside the search button on the narrowest phone, and on a tablet.
    private static let phoneRoom = 28
    private static let tabletRoom = 66
    private static let logoWidth = 18
    /// What the switch of languages takes.
    private static let switchWidth = 7

    private let links: [(title: String, target: LinkTarget, language: Language?)]
    /// Up to which kind of screen it folds away.
    let folding: String?

    /// The ways to browse are in it only where the site has written `browse`.
    init(of site: SiteOverview, indexes: [PageLink], prosePages: [PageLink], words: Words) {
        let pages =
            (site.settings.archive.browseLocation == nil ? [] : indexes) + prosePages.prefix(Self.mostAutomaticLinks)
        let automatic = pages.map { ($0.title, LinkTarget.page($0.address, fragment: nil), $0.language) }
        links =
            site.look.menu?.map { ($0.title ?? Self.name(of: $0.target, words: words), $0.target, $0.language) }
            ?? automatic

        let brand = site.look.logo == nil ? Self.width(of: site.settings.title) * 5 / 4 : Self.logoWidth
        let taken = brand + (site.settings.languages.areSeveral ? Self.switchWidth : 0)
        let width = links.reduce(taken) { $0 + Self.width(of: $1.title) + 3 }
        folding = links.isEmpty || width <= Self.phoneRoom ? nil : width <= Self.tabletRoom ? "phone" : "tablet"
    }

    func value(at address: Address?, links writer: Links) -> Value {
        .list(
            links.map { title, target, language in
                let isCurrent = if case .page(let page, nil) = target { page == address } else { false }
                return [
                    "title": Value(title), "title_lang": Value(language), "url": Value(writer.target(target)),
                    "is_current": Value(isCurrent),
                ]
            })
    }

    /// Of `/search/`, or of a built-in way to browse.
    private static func name(of target: LinkTarget, words: Words) -> String {
        guard case .page(let address, _) = target else { return "" }
        return words.text(address.slugs.first ?? "home")
    }

    /// The letters of East Asia are twice as wide as others.
    private static func width(of text: String) -> Int { text.reduce(0) { $0 + ($1 >= "\u{2e80}" ? 2 : 1) } }
}
