import Mustache
import SiteModel

/// Fills the template of an album, a tag or a prose page.
struct PageContext {
    let site: SiteContext
    let page: PagePlan
    /// Of all the pages of its chapter.
    let sequence: PageSequence
    let links: Links

    private var words: Words { site.words }
    private var chapter: Chapter { page.chapter }

    func render() throws(Diagnostic) -> [UInt8] {
        var value = commonValue
        if chapter.kind != .prose { addGrids(to: &value) }
        let template: String
        switch chapter.kind {
        case .prose:
            template = "page"
        case .album:
            template = "album"
            addAlbum(to: &value)
        case .tag:
            template = "tag"
            let index = PageLink(title: words.text("tags"), address: SiteContext.tagsAddress)
            value["breadcrumbs"] = .list((chapter.breadcrumbs + [index]).map { Value($0, links: links) })
        }
        return try site.theme.render(template, with: site.value(page: value, at: page.address, links: links))
    }

    private var commonValue: Value {
        let info = chapter.info
        let isFirst = page.number == 1
        var value = site.pageValue(
            title: chapter.title, at: page.address, breadcrumbs: chapter.breadcrumbs, links: links)
        site.setRobots(of: &value, isUnlisted: chapter.audience.isUnlisted, isNoindex: chapter.isNoindex)
        if !isFirst { value["full_title"] = Value(site.fullTitle("\(chapter.title) · \(position)")) }
        value["is_home"] = Value(chapter.isHome)
        value["params"] = Value(.map(info?.params ?? [:]))
        value["description"] = Value(info?.summaryText ?? site.settings.description)
        value["lead"] = Value(isFirst ? lead : nil)
        value["body"] = Value(isFirst ? info?.body?.html(links) : nil)
        value["dates"] = Value(dates)
        if let rights = info?.rights {
            value["copyright"] = Value(rights.copyright)
            value["license"] = Value(rights.license)
        }
        if let picture = page.sharePicture, let absolute = site.absoluteLinks {
            value["share_picture"] = [
                "url": Value(absolute.file(picture.rendition)),
                "width": Value(picture.size.width),
                "height": Value(picture.size.height),
            ]
        }
        return value
    }

    private func addGrids(to value: inout Value) {
        value["counts"] = Value(counts)
        value["css"] = Value(site.widthCSS + page.css)
        value["stylesheets"] = Value(page.stylesheets.map(links.file))
        value["grids"] = .list(GridContext(site: site, page: page, links: links).values)
        value["data"] = Value(sequence.data(for: page, site: site))
        value["pagination"] = page.count > 1 ? pagination : .null
        value["next_album"] = chapter.nextAlbum.map { Value($0, links: links) } ?? .null
    }

    private func addAlbum(to value: inout Value) {
        // The home page's prose pages are in the navigation of every page.
        let pages = chapter.isHome ? [] : chapter.prosePages
        value["pages"] = .list(pages.map { Value($0, links: links) })
        value["has_selection"] = Value(chapter.selection != .none && chapter.summary.itemCount > 0)
        value["is_empty"] = Value(page.grids.isEmpty && chapter.prosePages.isEmpty)
    }

    private var position: String {
        words.text("page_position", ["number": String(page.number), "total": String(page.count)])
    }

    /// The description, unless an introduction says it better.
    private var lead: String? { chapter.info?.body == nil ? chapter.info?.description : nil }

    private var dates: String? {
        if let written = chapter.info?.date { return words.date(written) }
        return chapter.summary.dates.map { words.dates(from: $0.lowerBound, to: $0.upperBound) }
    }

    private var counts: [String] {
        let summary = chapter.summary
        var counts: [String] = []
        if summary.albumCount > 0 { counts.append(words.count("album_count", summary.albumCount)) }
        if summary.totalItemCount > 0 { counts.append(summary.countText(words)) }
        return counts
    }

    private var pagination: Value {
        func url(_ number: Int) -> Value {
            guard (1...page.count).contains(number) else { return .null }
            return Value(links.page(page.address(ofPage: number)))
        }
        let newGrids = page.laterGrids.filter { !$0.isContinuation }
        return [
            "number": Value(page.number),
            "count": Value(page.count),
            "position": Value(position),
            "previous_url": url(page.number - 1),
            "next_url": url(page.number + 1),
            "later_sections": Value(newGrids.count),
            "later_headers": Value(newGrids.count { $0.title != nil }),
            "later_footers": Value(page.laterGrids.count { $0.footer != nil }),
        ]
    }
}

extension PageInfo {
    private static let longestSummary = 200

    /// For search engines, link previews and the feed.
    var summaryText: String? {
        if let description { return description }
        guard let plain = body?.plain, !plain.isEmpty else { return nil }
        let start = plain.prefix(Self.longestSummary)
        if start.endIndex == plain.endIndex { return plain }
        let lastSpace = start.lastIndex(of: " ") ?? start.endIndex
        return start[..<lastSpace] + "…"
    }
}
