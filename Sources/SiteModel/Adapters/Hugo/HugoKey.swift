/// The front matter of Hugo and its gallery theme that carries over. Hugo's keys are blind to case, as ours are.
enum HugoKey: String, KeyTable {
    case resources, categories, keywords, tags, `private`, cascade, headless, build, published
    case publishdate, pubdate, expirydate, unpublishdate
    case olderBuild = "_build"
    case featuredImage = "featured_image"
    case sortBy = "sort_by"
    case sortOrder = "sort_order"

    /// The theme reads these at the top or under `params`.
    static let themeParams: [HugoKey] = [.private, .featuredImage, .sortBy, .sortOrder]

    /// Each of these gives tags to all the album's items.
    static let tagLists: [HugoKey] = [.categories, .keywords, .tags]

    /// With those that neither hide nor show anything, and so need no warning.
    static let accepted =
        names + [
            "menu", "menus", "lastmod", "linktitle", "type", "featured", "theme", "sitemap", "outputs", "summary",
            "rss_ignore", "author",
        ]
}
