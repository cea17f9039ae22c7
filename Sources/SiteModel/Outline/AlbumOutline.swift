/// An album as its text files describe it, before any picture has been looked at.
final class AlbumOutline {
    struct Section {
        var title: String
        var footer: String?
        var layout: LayoutCascade
    }

    struct NamedCover {
        var reference: Reference
        /// True if another generator's key names it. There, a missing cover is no error.
        var isForeign = false
    }

    let folder: ContentFolder
    var page: PageOutline
    var settings: InheritedSettings
    var cover: NamedCover?
    var sections: [Section] = []
    /// The manifest's, then the other files by name.
    var entries: [Entry] = []
    var hasManifest = false
    var albums: [AlbumOutline] = []
    var pages: [PageOutline] = []

    /// From Hugo: tags for every item.
    var tags: [String] = []
    /// From Hugo: a folder that holds one page of prose and its pictures.
    var isProse = false
    /// From sigal: what to order the sub-albums by, with a leading `-` to reverse.
    var albumOrder: String?

    init(folder: ContentFolder, page: PageOutline, settings: InheritedSettings) {
        self.folder = folder
        self.page = page
        self.settings = settings
    }

    var withDescendants: [AlbumOutline] { [self] + albums.flatMap(\.withDescendants) }

    func readSections(_ list: Field?) {
        var titles = Set<String>()
        for entry in list?.elements ?? [] {
            let isBare = entry.node.text != nil
            let fields = isBare ? Fields([]) : entry.fields(known: SectionKey.names)
            let reporter = entry.file.reporter
            guard let title = (isBare ? entry : fields[SectionKey.title])?.text?.onOneLine else {
                reporter.error(
                    at: entry.location, "this section has no title", remedy: "add the title that its items name")
                continue
            }
            if !titles.insert(title.folded).inserted {
                reporter.error(
                    at: entry.location, "the section \(quoted(title)) is given twice", remedy: "remove or rename one")
            }
            sections.append(
                Section(
                    title: title, footer: fields[SectionKey.footer]?.text,
                    layout: settings.layout.merging(fields[SectionKey.layout])))
        }
    }
}
