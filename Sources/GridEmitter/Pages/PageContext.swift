import Mustache
import SiteModel

/// Fills the template of an album, a tag or a prose page.
struct PageContext {
    let site: SiteContext
    let page: PagePlan
    /// Of all the pages of its album or tag.
    let sequence: PageSequence
    let links: Links

    private var words: Words { site.words }

    func render() throws(Diagnostic) -> [UInt8] {
        let template =
            switch page.subject {
            case .album: "album"
            case .prose: "page"
            case .tag: "tag"
            }
        return try site.theme.render(template, with: site.value(page: value, at: page.address, links: links))
    }

    private var value: Value {
        var value = site.pageValue(title: page.title, at: page.address, ancestors: page.ancestors, links: links)
        let position = words.text("page_position", ["number": String(page.number), "total": String(page.count)])
        if page.number > 1 { value["full_title"] = Value(site.fullTitle("\(page.title) · \(position)")) }
        value["is_home"] = Value(page.ancestors.isEmpty)
        value["is_unlisted"] = Value(page.isUnlisted)
        value["params"] = Value(.map(page.info?.params ?? [:]))
        value["description"] = Value(page.info?.summaryText ?? site.settings.description)
        value["lead"] = Value(page.number == 1 ? lead : nil)
        value["body"] = Value(page.number == 1 ? page.info?.body?.html(links) : nil)
        value["dates"] = Value(dates)
        if let picture = page.sharePicture, let absolute = site.absoluteLinks {
            value["share_picture"] = [
                "url": Value(absolute.file(picture.rendition)), "width": Value(picture.size.width),
                "height": Value(picture.size.height),
            ]
        }
        if case .prose = page.subject { return value }

        value["counts"] = Value(counts)
        value["css"] = Value(site.widthCSS + page.css)
        value["stylesheets"] = Value(page.stylesheets.map(links.file))
        value["grids"] = .list(GridContext(site: site, page: page, links: links).values)
        value["data"] = Value(sequence.data(for: page, site: site))
        value["pagination"] = page.count > 1 ? pagination(position: position) : .null
        value["next_album"] = page.nextAlbum.map { site.link(to: $0, links: links) } ?? .null
        switch page.subject {
        case .album(let album):
            let listed = album.pages.filter { page.isUnlisted || !$0.isUnlisted }
            value["pages"] = .list(page.ancestors.isEmpty ? [] : listed.map { site.link(to: $0, links: links) })
            value["has_selection"] = Value(album.selection != .none && page.summary.itemCount > 0)
            value["is_empty"] = Value(page.grids.isEmpty && listed.isEmpty)
        case .tag:
            let index: Value = ["title": Value(words.text("tags")), "url": Value(links.page(SiteContext.tagsAddress))]
            value["breadcrumbs"] = .list([site.link(to: site.plan.site.home.info, links: links), index])
        case .prose: break
        }
        return value
    }

    /// The description, unless an introduction says it better.
    private var lead: String? {
        page.info?.body != nil
            ? nil : page.info?.description ?? (page.ancestors.isEmpty ? site.settings.description : nil)
    }

    private var dates: String? {
        page.info?.date.map(words.date)
            ?? page.summary.dates.map { words.dates(from: $0.lowerBound, to: $0.upperBound) }
    }

    private var counts: [String] {
        let summary = page.summary
        return (summary.albumCount > 0 ? [words.count("album_count", summary.albumCount)] : [])
            + (summary.totalItemCount > 0 ? [summary.countText(words)] : [])
    }

    private func pagination(position: String) -> Value {
        func url(_ number: Int) -> Value {
            Value((1...page.count).contains(number) ? links.page(page.address(ofPage: number)) : nil)
        }
        let newGrids = page.laterGrids.filter { !$0.isContinuation }
        return [
            "number": Value(page.number), "count": Value(page.count), "position": Value(position),
            "previous_url": url(page.number - 1), "next_url": url(page.number + 1),
            "later_sections": Value(newGrids.count), "later_headers": Value(newGrids.count { $0.title != nil }),
            "later_footers": Value(page.laterGrids.count { $0.footer != nil }),
        ]
    }
}

extension PageInfo {
    /// For search engines, link previews and the feed.
    var summaryText: String? {
        if let description { return description }
        guard let plain = body?.plain, !plain.isEmpty else { return nil }
        let start = plain.prefix(200)
        return start.endIndex == plain.endIndex ? plain : start[..<(start.lastIndex(of: " ") ?? start.endIndex)] + "…"
    }
}
