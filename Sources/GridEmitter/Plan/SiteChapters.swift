import SiteModel

/// A site cut into chapters, none of them solved yet. That is enough to tell whether anything has changed.
package struct SiteChapters: Sendable {
    let site: SiteOverview
    let words: Words
    /// Albums from the home page down, each followed by its prose pages; then the tags.
    let all: [Chapter]
    let layouts = LayoutCache()
    /// Of what every chapter is planned with.
    let basis: Fingerprint

    package init(site: Site, words: Words) {
        let settings = site.settings
        self.site = site.overview
        self.words = words
        all = ChapterLister(site: site, words: words, layouts: layouts).chapters()
        basis = Fingerprint(
            settings.source, settings.title, settings.baseURL, settings.locks, words.language, words.entries, site.look)
    }

    /// Of all that the site's documents and renditions are made from.
    package func fingerprint(theme: Theme, staticFiles: [String]) -> Fingerprint {
        let shared = site.listed.sharedRecords.map { ([$0.item] + $0.placements).map(\.fingerprint) }
        return Fingerprint(basis, all.map(\.fingerprint), shared, theme.fingerprint, staticFiles)
    }
}
