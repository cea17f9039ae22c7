import MediaModel
import Mustache
import SiteModel

/// What all the pages of a build share.
final class SiteContext: Sendable {
    let plan: SitePlan
    let theme: Theme
    let placeholders: [String: Placeholder]
    /// The tags that have a page, in the plan's order.
    let tags: [(tag: Tag, itemCount: Int)]
    /// In the output's root: the site's own, or else the theme's.
    let iconName: String
    /// Into the plan's pages.
    private let firstPageIndices: [Address: Int]
    private let tagSlugs: Set<String>
    private let wordsValue: Value

    static let searchAddress = Address(["search"])
    static let tagsAddress = Address(["tags"])
    static let feedPath = "feed.xml"

    var settings: Settings { plan.site.settings }
    var words: Words { theme.words }
    /// Lines the header and the footer up with the grids.
    var widthCSS: String { ":root{--page-width:\(rem(settings.layout.maxWidth))}" }
    /// For what is read away from the site. Nil without `base_url`.
    var absoluteLinks: Links? { settings.baseURL.map { Links(root: $0, settings: settings) } }

    init(plan: SitePlan, theme: Theme, placeholders: [String: Placeholder], staticFiles: Set<String>) {
        self.plan = plan
        self.theme = theme
        self.placeholders = placeholders
        let firstPages = plan.pages.filter { $0.number == 1 }
        tags = firstPages.compactMap { if case .tag(let tag) = $0.subject { (tag, $0.summary.itemCount) } else { nil } }
        tagSlugs = Set(tags.map(\.tag.slug))
        iconName = ["favicon.svg", "favicon.png", "favicon.ico"].first(where: staticFiles.contains) ?? "favicon.svg"
        let starts = plan.pages.indices.filter { plan.pages[$0].number == 1 }
        firstPageIndices = Dictionary(starts.map { (plan.pages[$0].address, $0) }) { first, _ in first }
        wordsValue = Value(.map(theme.words.entries))
    }

    func hasPage(_ tag: Tag) -> Bool { tagSlugs.contains(tag.slug) }
    func title(ofAlbum address: Address) -> String { firstPageIndices[address].map { plan.pages[$0].title } ?? "" }

    /// The first texts of an album, which stand in for a cover where it has no picture.
    func firstTexts(ofAlbum address: Address) -> [String] {
        guard let index = firstPageIndices[address] else { return [] }
        return plan.pages[index].itemTiles.prefix(6).compactMap {
            if case .text(let text) = $0.item?.content { text } else { nil }
        }
    }

    /// The variables that every template has, around those of one `page`.
    func value(page: Value, at address: Address?, links: Links) -> Value {
        let assets = theme.assets
        return [
            "root": Value(links.root), "words": wordsValue, "page": page, "site": siteValue(at: address, links: links),
            "assets": [
                "style": Value(links.file(assets.style.path)),
                "custom_style": Value(assets.customStyle.map { links.file($0.path) }),
                "script": Value(links.file(assets.script.path)),
                "selection_script": Value(links.file(assets.selectionScript.path)),
                "search_script": Value(links.file(assets.searchScript.path)),
                "icon": Value(links.file(iconName)),
            ],
        ]
    }

    /// The variables that every kind of `page` has.
    func pageValue(title: String, at address: Address, ancestors: [PageInfo], links: Links) -> Value {
        [
            "title": Value(title), "full_title": Value(fullTitle(title)), "path": Value(address.path),
            "canonical_url": Value(absoluteLinks?.page(address)), "description": Value(settings.description),
            "breadcrumbs": .list(ancestors.map { link(to: $0, links: links) }),
            "css": Value(widthCSS),
        ]
    }

    func fullTitle(_ title: String) -> String { title == settings.title ? title : "\(title) · \(settings.title)" }

    func link(to info: PageInfo, links: Links) -> Value {
        [
            "title": Value(info.address.slugs.isEmpty ? settings.title : info.title),
            "url": Value(links.page(info.address)),
        ]
    }

    private func siteValue(at address: Address?, links: Links) -> Value {
        let pages = plan.site.home.pages.filter { !$0.isUnlisted }.map { info in
            var value = link(to: info, links: links)
            value["is_current"] = Value(info.address == address)
            return value
        }
        return [
            "title": Value(settings.title), "description": Value(settings.description),
            "author": Value(settings.author),
            "language": Value(words.language), "direction": words.isRightToLeft ? "rtl" : "ltr",
            "base_url": Value(settings.baseURL), "params": Value(.map(settings.params)), "pages": .list(pages),
            "home_url": Value(links.page(Address())), "search_url": Value(links.page(Self.searchAddress)),
            "tags_url": Value(tags.isEmpty ? nil : links.page(Self.tagsAddress)),
            "feed_url": Value(settings.baseURL == nil ? nil : links.file(Self.feedPath)),
        ]
    }
}

extension Value {
    init(_ param: Param) {
        switch param {
        case .text(let text): self = .text(text)
        case .flag(let flag): self = .flag(flag)
        case .list(let list): self = .list(list.map(Value.init))
        case .map(let map): self = .object(map.mapValues(Value.init))
        }
    }
}
