/// An assembled site, with what is needed to say why something is not in it.
struct Assembly: Sendable {
    struct Page {
        /// Its place in the order of display.
        let number: Int
        let info: PageInfo
        /// Where its grids are. That is another album's address for a folder that is a section there.
        let host: Address
        let sections: [Section]
        let albums: [Album]

        /// As `data-item` in the pages.
        func tileID(of item: Item) -> String { item.place.album == host ? item.id : item.path }
    }

    let site: Site
    let gate: Gate
    let catalog: MediaCatalog
    let untranslated: Lazy<Translations<[MissingTranslation]>>
    /// By the file or folder that each is made from.
    private let pages: Lazy<[String: Page]>
    private let folders: Lazy<[Address: Listing]>

    init(of site: Site, gate: Gate, catalog: MediaCatalog) {
        self.site = site
        self.gate = gate
        self.catalog = catalog
        untranslated = Lazy {
            Dictionary(uniqueKeysWithValues: site.translations.map { ($0.settings.language, $0.untranslated) })
        }
        pages = Lazy {
            var pages: [String: Page] = [:]
            func add(_ info: PageInfo, at host: Address, sections: [Section], albums: [Album] = []) {
                pages[info.location.file] = Page(
                    number: pages.count, info: info, host: host, sections: sections, albums: albums)
            }
            for album in site.home.withDescendants {
                let address = album.info.address
                add(album.info, at: address, sections: album.sections, albums: album.albums)
                for folder in album.sections.flatMap(\.folders) {
                    let own = album.sections.filter { $0.items.first?.place.folder.isWithin(folder.address) == true }
                    add(folder, at: address, sections: own)
                }
                for page in album.pages { add(page.info, at: page.info.address, sections: page.sections) }
            }
            return pages
        }
        folders = Lazy { [pages] in
            gate.content.all.reduce(into: [:]) { folders, album in
                if let page = pages.value[album.page.location.file] { folders[page.info.address] = album.folder }
            }
        }
    }

    /// Nil for a picture in the story of a prose page.
    func folder(holding item: Item) -> Listing? { folders.value[item.place.folder] }

    func hasPage(at address: Address, titled title: String?) -> Bool {
        pages.value.values.contains { $0.info.address == address && $0.info.title == title }
    }

    /// Nil for what has no page, such as an empty folder.
    subscript(facts: PageFacts) -> Page? { pages.value[facts.location.file] }
}
