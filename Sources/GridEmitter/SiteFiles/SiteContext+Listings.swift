import Mustache
import SiteModel

extension SiteContext {
    var tagsPage: Document? {
        let tags = plan.site.listed.tags
        guard !tags.isEmpty else { return nil }
        return listingPage("tags", at: Self.tagsAddress) { page, links in
            page["tags"] = .list(tags.map { Self.value(of: $0, links: links) })
        }
    }

    /// A host shows it at any address, so it can rely on no relative link.
    var notFoundPage: Document {
        Document(path: "404.html", fingerprint: fingerprint) { () throws(Diagnostic) in
            let links = self.absoluteLinks ?? Links(root: "/", settings: self.settings)
            let title = self.words.text("not_found_title")
            // `<\/` is `</` to CSS, and cannot end the element.
            let css = self.theme.assets.standaloneCSS.replacing("</", with: "<\\/")
            let page: Value = [
                "title": Value(title),
                "full_title": Value(self.fullTitle(title)),
                "css": Value(css),
                "icon": Value("data:image/svg+xml," + percentEncoded(self.theme.icon)),
            ]
            return try self.theme.render("404", with: self.value(page: page, at: nil, links: links))
        }
    }

    /// A page about the whole site, whose template and title have the same key.
    func listingPage(
        _ key: String, at address: Address, fill: @escaping @Sendable (inout Value, Links) -> Void
    ) -> Document {
        Document(path: address.folder + "index.html", fingerprint: wholeSiteFingerprint) { () throws(Diagnostic) in
            let links = Links(from: address, settings: self.settings)
            let home = PageLink(title: self.settings.title, address: Address())
            var page = self.pageValue(title: self.words.text(key), at: address, breadcrumbs: [home], links: links)
            self.setRobots(of: &page, isUnlisted: false, isNoindex: self.settings.isNoindex)
            fill(&page, links)
            return try self.theme.render(key, with: self.value(page: page, at: address, links: links))
        }
    }

    static func value(of entry: (tag: Tag, items: [Item]), links: Links) -> Value {
        let url = entry.tag.address.map { links.page($0) }
        return ["name": Value(entry.tag.name), "url": Value(url), "count": Value(entry.items.count)]
    }
}
