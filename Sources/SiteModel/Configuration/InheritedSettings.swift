/// What an album takes from the site and from the albums above it, unless it says otherwise.
struct InheritedSettings: Sendable {
    enum Grouping: String, CaseIterable {
        case none, year, month, day, tag
    }

    var layout: LayoutCascade
    var albumLayout: LayoutCascade
    var pageSize = 240
    var sort = ItemOrder(key: .manifest)
    var grouping = Grouping.none
    var selection = Album.Selection.none
    var onlyListed = false
    var isNoindex = false
    var minRating: Int?
    /// Those of the albums above too.
    var excludedTags: [ExcludedTag] = []

    init(breakpoints: [Breakpoint], maxWidth: Double) {
        layout = LayoutCascade(breakpoints: breakpoints, maxWidth: maxWidth, isForAlbums: false)
        albumLayout = LayoutCascade(breakpoints: breakpoints, maxWidth: maxWidth, isForAlbums: true)
    }

    func merging(_ fields: Fields) -> InheritedSettings {
        func field(_ key: InheritedKey) -> Field? { fields[key] }
        var merged = self
        merged.layout = layout.merging(field(.layout))
        merged.albumLayout = albumLayout.merging(field(.albumLayout))
        merged.pageSize = field(.pageSize)?.integer(in: 1...1_000_000) ?? pageSize
        merged.sort = field(.sort)?.choice(ItemOrder.named) ?? sort
        merged.grouping = field(.groupBy)?.choice() ?? grouping
        merged.selection = field(.selection)?.choice() ?? selection
        merged.isNoindex = field(.noindex)?.tolerant.flag ?? isNoindex
        merged.minRating = field(.minRating)?.rating ?? minRating
        for list in fields.all where list.name == InheritedKey.excludeTags.rawValue {
            merged.excludedTags += list.separated.compactMap(ExcludedTag.init)
        }
        return merged
    }
}

struct ItemOrder {
    enum Key: String {
        case manifest, name, date, title
        /// Only through Hugo's `sort_by`.
        case weight
    }

    static let named: [(name: String, value: ItemOrder)] = [Key.name, .date, .title, .manifest].flatMap { key in
        [(key.rawValue, ItemOrder(key: key)), ("-" + key.rawValue, ItemOrder(key: key, isReversed: true))]
    }

    var key: Key
    var isReversed = false
}
