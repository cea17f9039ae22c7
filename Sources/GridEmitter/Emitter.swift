import MediaModel
import SiteModel

/// The colours of a picture's tile, if they are known yet.
package typealias PlaceholderLookup = @Sendable (MediaFacts) -> Placeholder?

/// Every text file of the site, with what a page refers to before the page.
///
/// `staticFiles` are the names in `static/`: the site's own favicon, 404 page, feed or sitemap takes
/// the place of the theme's.
package func emit(
    plan: SitePlan, theme: Theme, placeholders: @escaping PlaceholderLookup, staticFiles: [String] = []
) -> [Document] {
    let ownFiles = Set(staticFiles)
    let site = SiteContext(plan: plan, theme: theme, placeholders: placeholders, staticFiles: ownFiles)
    let assets = theme.assets.documents + plan.gridStylesheets + [site.searchIndex]
    let chapters = plan.chapters.flatMap(site.documents)
    let listings = [site.tagsPage, site.searchPage].compactMap { $0 }
    let icon = Document(path: site.iconName, text: theme.icon)
    let replaceable = [icon, site.notFoundPage] + site.syndication
    return assets + chapters + listings + replaceable.filter { !ownFiles.contains($0.path) }
}

extension SiteContext {
    /// The pages of a chapter, with its catalog and its previews.
    fileprivate func documents(of plan: ChapterPlan) -> [Document] {
        let chapter = plan.chapter
        let fingerprint = Fingerprint(fingerprint, chapter.fingerprint)
        func document(_ path: String, render: @escaping @Sendable () throws(Diagnostic) -> [UInt8]) -> Document {
            Document(path: path, audience: chapter.audience, fingerprint: fingerprint, render: render)
        }
        let sequence = Lazy { PageSequence(plan) }
        var documents: [Document] = []
        if let path = plan.catalogPath {
            documents.append(document(path) { sequence.value.catalog(links: Links(settings: self.settings)) })
        }
        for breakpoint in chapter.hasPreviews ? settings.breakpoints : [] {
            let drawing = PreviewDrawing(
                page: plan.pages[0], viewport: breakpoint.preview, words: words, placeholders: placeholders)
            documents.append(document("\(chapter.address.folder)preview-\(breakpoint.name).svg") { drawing.svg })
        }
        for page in plan.pages {
            let render = { @Sendable () throws(Diagnostic) in
                let links = Links(from: page.address, settings: self.settings)
                return try PageContext(site: self, page: page, sequence: sequence.value, links: links).render()
            }
            documents.append(document(page.path, render: render))
        }
        return documents
    }
}
