import SiteModel

/// A site cut into chapters, none of them solved yet. That is enough to tell whether anything has changed.
package struct SiteChapters: Sendable {
    let site: SiteOverview
    let words: Words
    let layouts: LayoutCache
    /// Of what every chapter is planned with.
    let basis: Fingerprint
    private let lister: ChapterLister
    private let albums: [Chapter]
    /// The same in each of the site's other languages.
    private(set) var translations: [SiteChapters] = []

    package init(site: Site, theme: Theme) {
        let all = site.inEveryLanguage.concurrentMap {
            SiteChapters(site: $0, words: theme.words(in: $0.settings.language))
        }
        self = all[0]
        translations = Array(all.dropFirst())
    }

    /// In one language alone.
    package init(site: Site, words: Words) {
        let settings = site.settings
        self.site = site.overview
        self.words = words
        layouts = LayoutCache()
        lister = ChapterLister(site: site, words: words, layouts: layouts)
        albums = lister.albums()
        basis = Fingerprint(
            settings.source, settings.title, settings.baseURL, settings.locks, words.language, words.entries, site.look)
    }

    /// With the pages of `browse`, which a build that is up to date never needs.
    func all() -> [Chapter] { lister.addingBrowsed(to: albums) }

    /// Solves one album or prose page, and leaves the others alone.
    package func plan(at address: Address) -> ChapterPlan? {
        albums.first { $0.address == address }.map { ChapterPlan($0, words: words, layouts: layouts) }
    }

    /// Of all that the site's documents and renditions are made from.
    package func fingerprint(theme: Theme, staticFiles: [String]) -> Fingerprint {
        Fingerprint(([self] + translations).map(\.content), theme.fingerprint, staticFiles)
    }

    private var content: Fingerprint {
        let shared = site.listed.sharedRecords.map { ([$0.item] + $0.placements).map(\.fingerprint) }
        return Fingerprint(basis, albums.map(\.fingerprint), shared)
    }
}
