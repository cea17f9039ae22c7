import MediaModel
import Mustache
import SiteModel

extension SiteContext {
    private static let feedLength = 50

    /// It needs absolute addresses.
    var feed: Document? {
        guard hasFeed, let links = absoluteLinks else { return nil }
        return siteFile(Self.feedPath, template: "feed", links: links) { self.feed(links: links) }
    }

    /// A file about the whole site that is no page.
    func siteFile(_ path: String, template: String, links: Links, page: @escaping @Sendable () -> Value) -> Document {
        Document(path: path, fingerprint: wholeSiteFingerprint) { () throws(Diagnostic) in
            try self.theme.render(template, with: self.value(page: page(), at: nil, links: links))
        }
    }

    /// Albums with items of their own, and dated prose pages, newest first.
    private func feed(links: Links) -> Value {
        let entries = plan.listedChapters.compactMap { plan -> (plan: ChapterPlan, updated: String)? in
            let summary = plan.chapter.summary
            guard let info = plan.chapter.info, summary.itemCount > 0 || info.date != nil else { return nil }
            return (plan, Self.timestamp(info.date ?? summary.dates?.upperBound))
        }
        let newest = entries.sorted { $0.updated > $1.updated }.prefix(Self.feedLength)
        let values = newest.map { plan, updated -> Value in
            [
                "title": Value(plan.chapter.title),
                "title_language": Value(plan.chapter.titleLanguage?.code),
                "url": Value(links.page(plan.chapter.address)),
                "updated": Value(updated),
                "content": Value(content(of: plan, links: links)),
                "summary": Value(plan.chapter.info?.summaryText),
                "summary_language": Value(plan.chapter.info?.summaryLanguage?.code),
            ]
        }
        return ["updated": Value(newest.first?.updated ?? Self.timestamp(nil)), "entries": .list(values)]
    }

    /// The HTML of a feed's entry.
    private func content(of plan: ChapterPlan, links: Links) -> String {
        let chapter = plan.chapter
        var html = ""
        // A prose page has that picture in its text.
        if let picture = plan.pages[0].sharePicture, chapter.kind == .album || !chapter.sections.isEmpty {
            let url = escapedForHTML(links.page(chapter.address))
            let source = escapedForHTML(links.file(picture.rendition))
            html += "<p><a href=\"\(url)\"><img src=\"\(source)\" alt=\"\(escapedForHTML(chapter.title))\"></a></p>"
        }
        if let body = chapter.info?.body {
            html += body.html(links)
        } else if let description = chapter.info?.description {
            html += "<p\(chapter.info?.descriptionLanguage?.attributes ?? "")>\(escapedForHTML(description))</p>"
        }
        if chapter.summary.itemCount > 0 { html += "<p>\(escapedForHTML(chapter.summary.countText(words)))</p>" }
        return html
    }

    /// Atom demands a full time, and the clock must not reach the output: what is unknown is the
    /// earliest that it can be.
    private static func timestamp(_ date: CalendarDate?) -> String {
        let day = date.flatMap { CalendarDate(year: $0.year, month: $0.month ?? 1, day: $0.day ?? 1) }
        let second = date?.secondOfDay ?? 0
        let time = [second / 3600, second / 60 % 60, second % 60].map { String(100 + $0).dropFirst() }
        return "\(day?.isoDay ?? "1970-01-01")T\(time.joined(separator: ":"))Z"
    }
}
