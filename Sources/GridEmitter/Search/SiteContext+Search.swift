import Mustache
import SiteModel

extension SiteContext {
    private static let offeredTagCount = 24

    var searchIndex: [Document] { SearchIndex(of: self).documents }

    var searchPage: Document {
        let address = Self.searchAddress
        return Document(path: address.folder + "index.html", audience: audience, fingerprint: wholeSiteFingerprint) {
            () throws(Diagnostic) in
            let links = Links(from: address, settings: self.settings)
            var page = self.pageValue(
                title: self.words.text("search"), at: address, breadcrumbs: [self.settings.homeLink],
                features: [.search, .cards],
                links: links)
            self.setRobots(of: &page, isUnlisted: true, isNoindex: true)
            page["index_path"] = Value(self.plan.folder + SearchIndex.path)
            let filters = SearchFilter.all(in: self.plan)
            page["filters"] = .list(
                filters.map {
                    ["name": Value($0.name), "title": Value($0.title(self.words)), "title_lang": Value($0.language)]
                })
            page["has_filters"] = Value(!filters.isEmpty)
            let index = self.plan.chapters.first { $0.chapter.kind == .index }?.chapter
            let commonest = index?.commonest(Self.offeredTagCount) ?? []
            page["tags"] = .list(commonest.map { self.card(of: $0, links: links) })
            return try self.theme.render("search", with: self.value(page: page, at: address, links: links))
        }
    }
}
