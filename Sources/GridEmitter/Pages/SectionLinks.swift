import Mustache
import SiteModel

/// The row of links to an album's sections.
struct SectionLinks: Sendable {
    /// Every page has the row, so in an album with more it has those that are nearest.
    private static let mostLinks = 200

    private let starts: [SectionStart]

    init(of plan: ChapterPlan) {
        let titled = plan.chapter.hasSectionLinks ? plan.sectionStarts.filter { $0.section.heading != nil } : []
        starts = titled.count > 1 ? titled : []
    }

    var isEmpty: Bool { starts.isEmpty }

    /// The variable `page.section_links`.
    func value(on page: PagePlan, words: Words, links: Links) -> Value {
        guard !isEmpty else { return .null }
        let here = starts.firstIndex { $0.pageNumber >= page.number } ?? starts.count
        let first = max(0, min(here - Self.mostLinks / 4, starts.count - Self.mostLinks))
        let values = starts[first...].prefix(Self.mostLinks).map { start -> Value in
            [
                "id": Value(start.section.id),
                "title": Value(start.section.heading.map(words.heading)),
                "title_lang": Value(start.section.headingLanguage),
                "url": Value(links.page(start.page, fragment: start.section.id)),
            ]
        }
        return ["links": .list(values)]
    }
}
