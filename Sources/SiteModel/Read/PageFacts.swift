import MediaModel

/// What the front matter of an album or a prose page says of the page itself.
struct PageFacts: Sendable {
    /// The folder's name, or the file's.
    let sourceName: String
    /// The same less any extension: the default for the title and the slug.
    let name: String
    /// Nil for an album that has no index.
    let file: ListedFile?
    let location: SourceLocation
    let title: String?
    let description: String?
    private(set) var texts = PageInfo.Texts()
    /// The files that translate it.
    let translations: [PageTranslation]
    let date: CalendarDate?
    let slug: (text: String, location: SourceLocation)?
    let weight: Double?
    let params: [String: Param]
    let body: Reference?
    let isStory: Bool
    /// Nil unless it was written.
    let hasHero: Bool?
    let aliases: [WrittenAlias]
    /// Only a prose page's. An album's is in its `AlbumFacts`.
    private(set) var cover: Reference?
    /// What it says itself, without what it inherits.
    private(set) var visibility: Visibility
    let isNoindex: Bool
    let password: Password?
    /// Its keys as they were written, for the editor's forms.
    let written: [Field]

    enum Subject {
        case album(Listing, index: ListedFile?)
        case prose(ListedFile)
    }

    /// The texts of the `translations` have been merged into `matter`.
    init(
        _ subject: Subject, matter: FrontMatter, translations: [PageTranslation], inheritsNoindex: Bool,
        rules: ReadingRules
    ) {
        switch subject {
        case .album(let folder, let index):
            sourceName = folder.place.names.last ?? ""
            name = sourceName.composed
            file = index
            location = index?.location ?? folder.place.location
        case .prose(let page):
            sourceName = page.name
            name = page.subjectName.composed
            file = page
            location = page.location
            cover = matter.fields[AlbumKey.cover]?.tolerant.reference(from: page.folder)
        }
        let fields = matter.fields
        written = fields.all
        self.translations = translations
        let (titles, descriptions) = (fields[PageKey.title]?.translatable, fields[PageKey.description]?.optionalText)
        title = titles?.original
        description = descriptions?.original
        date = fields[PageKey.date]?.date
        weight = fields[PageKey.weight]?.number
        slug = fields[PageKey.slug].flatMap(Self.slug)
        params = Self.params(in: fields).merging(matter.params) { _, adapted in adapted }
        body = matter.body
        isStory = fields[PageKey.story]?.tolerant.flag ?? false
        hasHero = fields[PageKey.hero]?.tolerant.flag
        aliases = WrittenAlias.all(in: fields[PageKey.aliases])
        isNoindex = fields[InheritedKey.noindex]?.asksForNoindex ?? inheritsNoindex
        password = Password(fields.entry(PageKey.password))
        visibility = Visibility(fields, includesDrafts: rules.includesDrafts)
        visibility.isUnlisted = fields[PageKey.unlisted]?.inAnyLanguage.contains { $0.flag == true } == true
        let isHeldBackByUs = visibility.isUnlisted || visibility.hiding != nil || password != nil
        if !isHeldBackByUs { rules.adapters.refuseForeignWishes(in: fields) }
        visibility.add(rules.adapters.visibility(from: fields))

        texts.title = titles?.translations ?? [:]
        texts.description = descriptions?.translations ?? [:]
        for translation in translations {
            visibility.add(rules.adapters.visibility(from: translation.matter.fields))
            texts.params[translation.language] = Self.params(in: translation.matter.fields)
        }
    }

    /// Its own, and those of its translations.
    var files: [ListedFile] { [file].compactMap { $0 } + translations.map(\.file) }

    private static func slug(from field: Field) -> (text: String, location: SourceLocation)? {
        guard let text = field.text else { return nil }
        guard !text.parts(between: "/\\").contains("..") else {
            return field.fail(
                "the slug \(quoted(text)) leads outside its album",
                remedy: "write one name; move the folder to move the page")
        }
        if text.parts(between: "/\\").count > 1 || text.hasPrefix("/") {
            field.file.reporter.note(
                at: field.location,
                "a slug is one name below its album, so this one is \(quoted(SiteModel.slug(of: text)))",
                remedy: "write it without slashes; move the folder to move the page")
        }
        return (text, field.location)
    }

    /// The page's own come first, then those that cascade to it.
    private static func params(in fields: Fields) -> [String: Param] {
        var params: [String: Param] = [:]
        for map in fields.all where map.name == PageKey.params.rawValue && !map.node.isNull {
            params.merge(map.params) { own, _ in own }
        }
        return params
    }
}
