/// The listings of a site's content, static files and templates, at one moment.
struct SiteListings: Sendable {
    let content: SourceTree
    let statics: SourceTree?
    let templates: SourceTree?
    /// The site folder itself, with only the files that its settings name. Nil for a bare folder of photos.
    let beside: SourceTree?

    /// The trees beside the content.
    var others: [SourceTree] { [statics, templates, beside].compactMap { $0 } }

    /// What the scan has to say, apart from what the content's folders report when they are read.
    var diagnostics: [Diagnostic] {
        let refusals = ([content] + others).compactMap(\.refusal)
        return refusals + others.flatMap(\.listings).flatMap(\.contents.diagnostics)
    }

    func isSame(as other: SiteListings) -> Bool {
        ([content] + others).map(\.listings) == ([other.content] + other.others).map(\.listings)
    }
}

/// A scanner for each of a site's folders.
struct SiteScanner: Sendable {
    let folder: SiteFolder
    private var content: Scanner
    private var statics: Scanner?
    private var templates: Scanner?
    private var beside: Scanner?

    init(of folder: SiteFolder, isWatching: Bool) {
        func scanner(_ root: FolderPlace, _ lister: FolderLister) -> Scanner {
            Scanner(root: root, lister: lister, isWatching: isWatching)
        }
        let links = folder.links
        self.folder = folder
        let (ignoreRules, languages) = (folder.configuration.ignoreRules, folder.configuration.settings.languages)
        content = scanner(
            folder.content, FolderLister(links: links, ignoreRules: ignoreRules, passesOver: true, languages: languages)
        )
        beside = folder.top.map { scanner($0, FolderLister(links: links, onlyPaths: folder.pathsBesideContent)) }
        statics = folder.statics.map { scanner($0, FolderLister(links: links, keepsDotFiles: true)) }
        templates = folder.templates.map { scanner($0, FolderLister(links: links)) }
    }

    mutating func scan() -> SiteListings {
        SiteListings(
            content: content.scan(), statics: statics?.scan(), templates: templates?.scan(), beside: beside?.scan())
    }
}
