/// What an index says of its album's items and grids.
struct AlbumFacts: Sendable {
    struct Section {
        var title: String
        var footer: String?
        var layout: LayoutCascade
        /// Of its title and its footer.
        var phrases = Phrases()
    }

    let settings: InheritedSettings
    /// In order of preference.
    let covers: [NamedCover]
    let publicCover: Reference?
    let sections: [Section]
    let query: Query?
    let allItems: WrittenFields?
    let adapted: AdaptedAlbum

    init(
        _ fields: Fields, adapted: AdaptedAlbum, inheriting inherited: InheritedSettings, itemKeys: ItemKeys,
        in folder: Listing
    ) {
        var settings = inherited
        if settings.grouping == .folder, !folder.place.isRoot { settings.grouping = .none }
        settings = settings.merging(fields, isFrontMatter: true)
        settings.onlyListed = fields[AlbumKey.onlyListed]?.flag ?? (inherited.onlyListed || adapted.isProse)
        self.settings = settings
        self.adapted = adapted
        let own = fields[AlbumKey.cover]?.reference(from: folder).map { NamedCover(reference: $0, origin: .own) }
        covers = [own].compactMap { $0 } + adapted.covers
        publicCover = fields[AlbumKey.publicCover]?.tolerant.reference(from: folder)
        query = Query(fields[AlbumKey.query], in: folder)
        allItems = WrittenFields(
            allItems: fields[AlbumKey.allItems], keys: itemKeys, excludedTags: settings.excludedTags, in: folder)
        sections = Self.sections(in: fields[AlbumKey.sections], layout: settings.layout)
    }

    var sort: ItemOrder { adapted.sort ?? settings.sort }

    /// Whether the folder's pictures are items though no manifest lists them.
    var showsUnlistedFiles: Bool { !settings.onlyListed && !adapted.picturesAreCovers }

    private static func sections(in list: Field?, layout: LayoutCascade) -> [Section] {
        var titles = Set<String>()
        return (list?.elements ?? []).compactMap { entry in
            // A bare text is short for the title.
            let isBare = entry.node.text != nil || entry.isByLanguage
            let fields = isBare ? Fields([]) : entry.fields(known: SectionKey.names)
            let titleField = isBare ? entry : fields[SectionKey.title]
            guard let written = titleField?.translatableLine, let title = written.original else {
                return entry.fail("this section has no title", remedy: "add the title that its items name")
            }
            guard titles.insert(title.folded).inserted else {
                return entry.fail("the section \(quoted(title)) is given twice", remedy: "remove or rename one")
            }
            let footer = fields[SectionKey.footer]?.optionalText
            var section = Section(
                title: title, footer: footer?.original, layout: layout.merging(fields[SectionKey.layout]))
            section.phrases.add(written.translations, of: title)
            if let footer, let text = footer.original { section.phrases.add(footer.translations, of: text) }
            return section
        }
    }
}

struct NamedCover: Sendable {
    enum Origin {
        /// The key `cover`. A file that is missing is an error.
        case own
        /// Another generator's key. There, a file that is missing is a warning.
        case foreign
        /// The same, where it may be a pattern.
        case foreignPattern
        /// The pattern of a `PatternDescription`, which itself reports a file that is missing.
        case describedPattern
    }

    var reference: Reference
    var origin: Origin
}

/// Fields for all the files that a pattern stands for.
struct PatternDescription: Sendable {
    var pattern: Reference
    /// In a title, this stands for the file's number among them.
    var counterMark: String
    var fields = WrittenFields()
}
