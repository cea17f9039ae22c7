import MediaModel
import SiteModel

/// One way to narrow a search.
enum SearchFilter: Sendable {
    case year
    case index(BrowseIndex)

    private struct Choice {
        /// What the address calls it.
        var key: String
        var title: String
        var isUntranslated = false
        var numbers: [Int32] = []

        mutating func add(_ number: Int) {
            if numbers.last != Int32(number) { numbers.append(Int32(number)) }
        }
    }

    /// Those that have something to choose.
    static func all(in plan: SitePlan) -> [SearchFilter] {
        let hasDates = plan.listedChapters.contains { $0.chapter.summary.dates != nil }
        return (hasDates ? [.year] : []) + plan.site.listed.indexes.filter(\.hasValues).map(Self.index)
    }

    /// Its parameter in the address. A field gives way where the page needs its name.
    var name: String {
        guard case .index(let index) = self else { return "year" }
        return ["q", "year"].contains(index.name) ? "field." + index.name : index.name
    }

    /// Nil unless its title is not translated.
    var language: Language? { if case .index(let index) = self { index.ownField?.language } else { nil } }

    func title(_ words: Words) -> String {
        if case .index(let index) = self { words.title(of: index) } else { words.text("year") }
    }

    /// The `Filter` of scripts/search/parts.js. The items are numbered from `first`.
    func write(of items: [ItemEntry], from first: Int, words: Words, to json: inout JSONWriter) {
        let choices: [Choice] =
            switch self {
            case .year: Self.years(of: items, from: first, words: words)
            case .index(let index): Self.values(for: index, of: items, from: first)
            }
        json.object { json in
            json.field("needsAll", needsAll(among: items))
            json.field("choices") { json in
                json.rows(choices) { json, choice in
                    for text in [choice.key, choice.title, encoded(ascending: choice.numbers)] { json.write(text) }
                    if choice.isUntranslated { json.write(1) }
                }
            }
        }
    }

    /// Two people mean the pictures with both, and two years the pictures of either.
    private func needsAll(among items: [ItemEntry]) -> Bool {
        guard case .index(let index) = self else { return false }
        return index == .tags || index == .people || items.contains { $0.listings[0].values(for: index).count > 1 }
    }

    /// From the latest. A date that spans years is a choice of its own, as it is a heading of the timeline.
    private static func years(of items: [ItemEntry], from first: Int, words: Words) -> [Choice] {
        var choices: [String: (date: CalendarDate, choice: Choice)] = [:]
        for (number, entry) in zip(first..., items) {
            for date in entry.listings.compactMap({ $0.date?.period(withMonth: false) }) {
                let key = date.inexact?.text ?? String(date.year)
                choices[key, default: (date, Choice(key: key, title: words.date(date)))].choice.add(number)
            }
        }
        return choices.values.sorted { ($0.date.year, $0.choice.key) > ($1.date.year, $1.choice.key) }.map(\.choice)
    }

    /// In order of slug.
    private static func values(for index: BrowseIndex, of items: [ItemEntry], from first: Int) -> [Choice] {
        var choices: [String: Choice] = [:]
        for (number, entry) in zip(first..., items) {
            for tag in entry.listings.flatMap({ $0.values(for: index) }) {
                guard let slug = tag.slug else { continue }
                choices[slug, default: Choice(key: slug, title: tag.name, isUntranslated: tag.language != nil)].add(
                    number)
            }
        }
        return choices.values.sorted { $0.key < $1.key }
    }
}
