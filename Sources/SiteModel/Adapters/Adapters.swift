/// All that the reader asks of other generators' ways of writing.
///
/// Each answer is in gridsite's own values, so no later stage knows whose content it builds.
struct Adapters: Sendable {
    /// The keys of other generators that a page may have.
    static let pageKeys = HugoKey.accepted

    private let hugo: HugoAdapter
    private let sigal: SigalAdapter

    /// `now` is in seconds since 1970.
    init(foreign: [ForeignSettings], includesDrafts: Bool, now: Int) {
        let generators = foreign.map(\.generator)
        hugo = HugoAdapter(hasSettings: generators.contains(.hugo), includesDrafts: includesDrafts, now: now)
        sigal = SigalAdapter(hasSettings: generators.contains(.sigal))
    }

    /// The entries of a header that has no fence, if the file starts with one.
    func bareHeader(startingWith first: String, _ lines: inout MarkdownFile.Lines) -> [Node.Entry]? {
        sigal.header(startingWith: first, &lines)
    }

    /// Checks an album's keys, and turns its front matter into what it would be in gridsite's words.
    func adapt(
        album matter: inout FrontMatter, of index: ListedFile?, in folder: Listing, cascade: inout Cascade,
        reporter: Reporter
    ) -> AdaptedAlbum {
        var adapted = AdaptedAlbum()
        sigal.adapt(album: &matter, in: folder, to: &adapted)
        matter.fields.check(known: FolderReader.albumKeys)
        cascade = cascade.adding(matter.fields[HugoKey.cascade])
        let kind = HugoAdapter.kind(of: index, in: folder)
        matter.fields = cascade.applied(to: matter.fields, path: folder.place.names, kind: kind, reporter: reporter)
        hugo.adapt(album: &matter.fields, of: index, in: folder, to: &adapted)
        return adapted
    }

    /// The same for a prose page.
    func adapt(page matter: inout FrontMatter, of file: ListedFile, cascade: Cascade, reporter: Reporter) {
        sigal.adapt(page: &matter)
        _ = hugo.removeLayouts(from: &matter.fields)
        matter.fields.check(known: FolderReader.proseKeys)
        let path = file.folder.place.names + [file.subjectStem]
        matter.fields = cascade.applied(to: matter.fields, path: path, kind: "page", reporter: reporter)
    }

    /// Takes other generators' keys out of a sidecar, and returns the fields that they stand for.
    func adapt(sidecar matter: inout FrontMatter) -> WrittenFields { sigal.adapt(sidecar: &matter) }

    /// What other generators' keys say of who may see a page.
    func visibility(from fields: Fields) -> Visibility { hugo.visibility(from: fields) }

    /// Refuses another generator's word for holding back, in a site that is not that generator's.
    func refuseForeignWishes(in fields: Fields) { hugo.refusePrivate(in: fields) }

    /// The files that other generators' keys hide, in a copy of an album's index.
    func claims(inCopy fields: Fields, of folder: Listing) -> [Claim] {
        HugoResources(fields[HugoKey.resources], in: folder).claims
    }

    /// The keys of a translated page that are read from it by themselves, or that do nothing.
    static let keysOfAnyLanguage = HugoKey.accepted.filter { $0 != HugoKey.cascade.rawValue }

    /// The keys, beside `InheritedKey`, whose values reach the folders below.
    static let inheritedKeys = [HugoKey.cascade.rawValue]
}

/// Front matter that a page hands to those below it.
typealias Cascade = HugoCascade

/// What other generators' keys add to an album's own.
struct AdaptedAlbum: Sendable {
    /// In order of preference.
    var covers: [NamedCover] = []
    /// Tags for every item.
    private(set) var tags: [String] = []
    /// Those in all languages, any of which may hide an item.
    private(set) var keywords: [String] = []
    private(set) var phrases = Phrases()
    /// The order of this album's items, which those below do not inherit.
    var sort: ItemOrder?
    /// What to order the sub-albums by, with a leading `-` to reverse.
    var albumOrder: String?
    /// A folder that holds one page of prose and its pictures.
    var isProse = false
    /// Its pictures are there to be its cover, and are no items unless its manifest lists them.
    var picturesAreCovers = false
    var descriptions: [PatternDescription] = []
    var claims: [Claim] = []

    mutating func addTags(in list: Field) {
        let (names, translations) = list.translatableTags
        tags += names ?? []
        keywords += (names ?? []) + translations.values.joined()
        for (language, translated) in translations {
            pair(translated, in: language, with: names ?? [], file: list.file.name, to: list.file.reporter)
        }
    }

    /// Takes the translations, and all that hides, from what `index.en.md` says.
    mutating func add(_ translation: AdaptedAlbum, in file: ListedFile, as language: Language, reporter: Reporter) {
        claims += translation.claims
        keywords += translation.keywords
        guard !file.isIgnored else { return }
        if !translation.tags.isEmpty {
            pair(translation.tags, in: language, with: tags, file: file.displayPath, to: reporter)
        }
        let titles = translation.descriptions.compactMap { description -> PatternDescription? in
            guard let title = description.fields.statement(of: .title) else { return nil }
            var translated = PatternDescription(pattern: description.pattern, counterMark: description.counterMark)
            translated.fields.set(
                .title, to: .missing(at: description.pattern.location), from: title.origin,
                translations: [language: title.value])
            return translated
        }
        descriptions = titles + descriptions
    }

    private mutating func pair(
        _ list: [String], in language: Language, with names: [String], file: String, to reporter: Reporter
    ) {
        guard !phrases.add(list, in: language, of: names) else { return }
        reporter.add(.unpaired(list, in: language, with: names, of: HugoKey.tags.rawValue, file: file))
    }
}
