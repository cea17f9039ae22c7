import MediaModel
import Mustache
import SiteModel

extension SiteContext {
    private static let feedLength = 50

    /// The sitemap and the feed, which need absolute addresses.
    var syndication: [Document] {
        guard let links = absoluteLinks else { return [] }
        return [
            Document(path: "sitemap.xml") { () throws(Diagnostic) in
                let addresses = self.plan.pages.filter { !$0.isUnlisted }.map(\.address)
                let urls = (addresses + (self.tags.isEmpty ? [] : [Self.tagsAddress])).map { links.page($0) }
                return try self.theme.render(
                    "sitemap", with: self.value(page: ["urls": Value(urls)], at: nil, links: links))
            },
            Document(path: Self.feedPath) { () throws(Diagnostic) in
                try self.theme.render("feed", with: self.value(page: self.feed(links: links), at: nil, links: links))
            },
        ]
    }

    /// Albums with items of their own, and dated prose pages, newest first.
    private func feed(links: Links) -> Value {
        let entries = plan.pages.filter { $0.number == 1 && !$0.isUnlisted }.compactMap { page in
            page.info.flatMap { info in
                page.summary.itemCount > 0 || info.date != nil
                    ? (page: page, date: Self.timestamp(info.date ?? page.summary.dates?.upperBound)) : nil
            }
        }
        let newest = entries.enumerated().sorted { ($1.element.date, $0.offset) < ($0.element.date, $1.offset) }
            .prefix(Self.feedLength).map(\.element)
        let values = newest.map { page, date -> Value in
            let url = links.page(page.address)
            var content =
                page.sharePicture.map { picture in
                    let (source, alt) = (escapedForHTML(links.file(picture.rendition)), escapedForHTML(page.title))
                    return "<p><a href=\"\(escapedForHTML(url))\"><img src=\"\(source)\" alt=\"\(alt)\"></a></p>"
                } ?? ""
            content +=
                page.info?.body?.html(links) ?? page.info?.description.map { "<p>\(escapedForHTML($0))</p>" } ?? ""
            if page.summary.itemCount > 0 {
                content += "<p>\(escapedForHTML(page.summary.countText(words)))</p>"
            }
            return [
                "title": Value(page.title), "url": Value(url), "updated": Value(date), "content": Value(content),
                "summary": Value(page.info?.summaryText),
            ]
        }
        return ["updated": Value(newest.first?.date ?? Self.timestamp(nil)), "entries": .list(values)]
    }

    /// Atom demands a full time, and the clock must not reach the output: what is unknown is the earliest it can be.
    private static func timestamp(_ date: CalendarDate?) -> String {
        let day = date.flatMap { CalendarDate(year: $0.year, month: $0.month ?? 1, day: $0.day ?? 1) }
        let second = date?.secondOfDay ?? 0
        let time = [second / 3600, second / 60 % 60, second % 60].map { String(100 + $0).dropFirst() }
        return "\(day?.isoDay ?? "1970-01-01")T\(time.joined(separator: ":"))Z"
    }
}
