import MediaModel
import SiteModel

/// A site with its layouts solved: every page, and every file that the pages call for.
package struct SitePlan: Sendable {
    package let site: Site
    /// Albums from the home page down, each followed by its prose pages; then the tags. An album's pages are together.
    package let pages: [PagePlan]
    /// One for each distinct picture or video, in the order of the pages.
    package let renderJobs: [RenderJob]
    package let attachments: [Attachment]
    let words: Words

    package init(site: Site, words: Words) {
        self.site = site
        self.words = words
        pages = PagePlanner(site: site, words: words).pages()
        let files = NeededFiles(pages: pages, images: site.settings.images)
        renderJobs = files.renderJobs
        attachments = files.attachments
    }

    /// The page at an address such as `/iceland/` or `iceland/page/2`.
    package func page(at path: String) -> PagePlan? {
        let slugs = path.split(separator: "/").map(String.init)
        let address = Address(slugs.last == "index.html" ? slugs.dropLast() : slugs)
        return pages.first { $0.address == address }
    }
}

extension Rendition {
    static let publishedFolder = "assets/media/"

    package var publishedPath: String { name(after: Self.publishedFolder) }
}

extension Attachment {
    /// The file keeps its name, which is what a visitor's download is called.
    package var publishedPath: String { "assets/files/\(facts.contentHash)/\(fileName)" }
}
