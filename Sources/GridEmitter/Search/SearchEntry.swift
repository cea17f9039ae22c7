import SiteModel

/// One thing that a search can find.
protocol SearchEntry: Sendable {
    /// Of its words and its record. It is published, so the site's settings are not in it.
    var fingerprint: Fingerprint { get }
    /// Of its chapter, whose layout decides which picture the record names.
    var chapterFingerprint: Fingerprint { get }
    /// All that it is found by, as written.
    func text(_ words: Words) -> String
    /// The fields that its result is shown from.
    func writeRecord(to json: inout JSONWriter, words: Words, links: Links)
}

/// An album or a prose page: the `FoundPage` of scripts/search/parts.js.
final class PageEntry: SearchEntry {
    private let plan: ChapterPlan

    /// Every listed one but the home page.
    static func all(in plan: SitePlan) -> [PageEntry] {
        plan.listedChapters.filter { $0.chapter.info != nil && !$0.chapter.isHome }.map(PageEntry.init)
    }

    private init(_ plan: ChapterPlan) { self.plan = plan }

    var fingerprint: Fingerprint {
        let chapter = plan.chapter
        let info = Fingerprint(chapter.info?.summaryText, chapter.info?.date)
        return Fingerprint(chapter.link, info, chapter.summary, chapter.cover)
    }

    var chapterFingerprint: Fingerprint { plan.chapter.fingerprint }

    func text(_ words: Words) -> String {
        let info = plan.chapter.info
        let texts = [plan.chapter.title, info?.summaryText, info?.date.map(words.date), info?.date?.isoDay]
        return texts.compactMap { $0 }.joined(separator: " ")
    }

    func writeRecord(to json: inout JSONWriter, words: Words, links: Links) {
        let chapter = plan.chapter
        let span = chapter.summary.dates.map { words.dates(from: $0.lowerBound, to: $0.upperBound) }
        json.field("title", chapter.title)
        json.field(untranslated: chapter.titleLanguage == nil ? [] : [chapter.title])
        json.field("url", links.page(chapter.address))
        json.field("tile", chapter.card.map { links.file($0.rendition) })
        json.field("dates", chapter.info?.date.map(words.date) ?? span)
        json.field("note", chapter.kind == .album ? chapter.summary.countText(words) : nil)
    }
}
