import GridEmitter
import MediaModel
import SiteModel

/// All that the browser shows at one time: the list of pages, and one of them.
struct EditorView: Encodable {
    struct Breakpoint: Encodable {
        let name: String
        let width: Double
    }

    let revision: Int
    let title: String
    let contentPrefix: String
    let site: EditorFiles
    let page: EditorFiles?
    let pages: [ViewedPage]
    let keys: ViewedKeys
    let settings: [String: ViewedValue]
    /// These two are empty in a site with one language.
    let languages: [ViewedLanguage]
    let texts: [ViewedText]
    let breakpoints: [Breakpoint]
    /// Nil if the page has gone.
    private(set) var contents: ViewedContents?
    private(set) var grids: [EditorGrid] = []
    /// By the id of each item's tile.
    private(set) var descriptions: [String: DescriptionKind] = [:]
    /// The `sort` of each album that holds some of its items, by the album's id.
    private(set) var sorts: [String: String] = [:]
    private(set) var findings: [EditorProblem] = []

    /// Nil while the site's settings cannot be read.
    init?(of load: EditedSite.Load, page id: String) {
        guard let source = load.content?.view, let files = load.content?.sources else { return nil }
        revision = load.revision
        contentPrefix = source.contentPrefix
        site = EditorFiles(of: .site, in: files)
        self.page = source.name(ofPage: id).map { EditorFiles(of: $0, in: files) }
        title = source.settings.title
        pages = source.pages(descriptionKind: \.descriptionKind)
        keys = source.keys
        settings = source.siteSettings
        languages = source.languages
        texts = source.siteTexts
        breakpoints = source.settings.breakpoints.map { Breakpoint(name: $0.name, width: $0.preview) }

        guard let (contents, page) = source.contents(ofPage: id) else { return }
        self.contents = contents
        for album in Set(contents.items.map(\.source.album)) {
            if case .album(let name) = source.name(ofPage: album) { sorts[album] = files.album(name)?.sort }
        }
        // The built-in words hold even while the site's own templates have an error.
        var ignored: [Diagnostic] = []
        let words = Words(files: Project.builtInTheme, language: source.settings.language.code, diagnostics: &ignored)
        guard let page, let plan = SiteChapters(site: page.site, words: words).plan(at: page.address) else { return }

        let plans = plan.pages.flatMap(\.grids).filter { page.sections?.contains($0.id) != false }
        grids = plans.map { EditorGrid($0, at: source.settings.breakpoints, words: words) }
        for tile in plans.flatMap(\.tiles) { descriptions[tile.id] = tile.item?.descriptionKind }
        findings = SitePlan.findings(ofAlbum: plan).grids.map(EditorProblem.init)
    }

    var pictures: [MediaSource] {
        guard let contents else { return [] }
        let all = (contents.items + contents.tray).map(\.picture) + contents.albums.map(\.picture)
        let views = contents.items.flatMap { $0.views ?? [] }.map(\.picture)
        return (all + views).compactMap { $0?.source }
    }
}
