import MediaModel
import SiteModel

/// Every text file of the site, with what a page refers to before the page.
///
/// `placeholders` are by content hash. `staticFiles` are the names in `static/`: the site's own favicon, 404 page, feed
/// or sitemap takes the place of the theme's.
package func emit(
    plan: SitePlan, theme: Theme, placeholders: [String: Placeholder], staticFiles: [String] = []
) -> [Document] {
    let ownFiles = Set(staticFiles)
    let site = SiteContext(plan: plan, theme: theme, placeholders: placeholders, staticFiles: ownFiles)
    var assets = theme.assets.documents + plan.gridStylesheets + [site.searchIndex]
    if !ownFiles.contains(site.iconName) { assets.append(Document(path: site.iconName) { Array(theme.icon.utf8) }) }

    var pages: [Document] = []
    let starts = plan.pages.indices.filter { plan.pages[$0].number == 1 }
    for sequence in starts.concurrentMap({ PageSequence(plan.pages[$0..<$0 + plan.pages[$0].count]) }) {
        if let path = sequence.catalogPath {
            assets.append(Document(path: path) { sequence.catalog(links: Links(settings: site.settings)) })
        }
        pages += sequence.pages.map { page in
            Document(path: page.path) { () throws(Diagnostic) in
                let links = Links(from: page.address, settings: site.settings)
                return try PageContext(site: site, page: page, sequence: sequence, links: links).render()
            }
        }
    }
    let replaceable = ([site.notFoundPage] + site.syndication).filter { !ownFiles.contains($0.path) }
    return assets + plan.previewDocuments(placeholders: placeholders) + pages
        + [site.tagsPage, site.searchPage].compactMap { $0 } + replaceable
}
