/// What steers the reading of every folder of a site.
struct ReadingRules: Sendable {
    let includesDrafts: Bool
    let language: String
    let adapters: Adapters
    let itemKeys: ItemKeys
    let hasMap: Bool
    let notesLeftOutColumns: Bool
}

/// Reads the text files of one folder.
///
/// It looks at no picture and at no other folder, and it decides nothing: what the files hide comes
/// back as claims. Hidden and ignored folders are read too, since their claims still hold.
struct FolderReader {
    private static let pageKeys = PageKey.names + Adapters.pageKeys
    static let proseKeys = pageKeys + [InheritedKey.noindex.rawValue, AlbumKey.cover.rawValue]
    static let albumKeys = pageKeys + AlbumKey.names + InheritedKey.names
    private static let inheritedKeys = Set(InheritedKey.names + [AlbumKey.onlyListed.rawValue] + Adapters.inheritedKeys)

    private let folder: Listing
    private let rules: ReadingRules
    private let reporter = Reporter()

    static func facts(of folder: Listing, inheriting inheritance: Inheritance, rules: ReadingRules) -> FolderFacts {
        FolderReader(folder: folder, rules: rules).facts(inheriting: inheritance)
    }

    private func facts(inheriting inherited: Inheritance) -> FolderFacts {
        let loose = LooseMarkdown(in: folder, rules: rules, reporter: reporter)
        let (page, album, inheritance) = readIndex(withCopies: loose.hidingInIndexCopies, inheriting: inherited)

        let items = ItemReader(folder: folder, rules: rules, filtersByRating: album.settings.minRating != nil)
        let publishesRaw = album.settings.publishesRaw
        let sidecars = Sidecars(reading: items, publishesRaw: publishesRaw, reporter: reporter)
        let takeout = Takeout(in: folder, reporter: reporter)
        let iCloud = ICloudDetails(in: folder, reporter: reporter)
        let manifest = ManifestReader(items: items, reporter: reporter).read()
        let pages = loose.pages.map { readPage($0, translations: loose.translations(of: $0), inheriting: inheritance) }
        // Those were taken for sidecars with no picture, before it was known which files they are about.
        let fileDiagnostics = loose.diagnostics.filter { !sidecars.heeded.contains($0.file) }

        var claims = loose.claims + album.adapted.claims + sidecars.claims + (manifest?.claims ?? [])
        claims += noMediaClaims(in: folder, reporter: reporter)
        claims += MisnamedFiles(items: items, reporter: reporter).claims()
        if let reason = page.visibility.hiding { claims.append(Claim(.folder(folder), reason: reason)) }
        for page in pages {
            guard let reason = page.visibility.hiding else { continue }
            claims += page.files.map { Claim(.file($0), reason: reason) }
        }
        return FolderFacts(
            folder: folder, page: page, album: album, manifest: manifest?.entries, sidecars: sidecars, takeout: takeout,
            iCloud: iCloud, pages: pages,
            claims: claims, inheritance: inheritance, diagnostics: folder.contents.diagnostics + reporter.sorted,
            fileDiagnostics: fileDiagnostics, notesIfHidden: manifest?.notesIfHidden ?? [],
            warningsOfIndexCopies: loose.warningsOfIndexCopies)
    }

    private func readIndex(
        withCopies copies: [Field], inheriting inherited: Inheritance
    ) -> (PageFacts, AlbumFacts, Inheritance) {
        let indexes = IndexFiles(of: folder, language: rules.language, reporter: reporter)
        let index = indexes.original
        var matter = index.map { FrontMatter(of: $0, adapters: rules.adapters, reporter: reporter) } ?? FrontMatter()
        var inheritance = inherited
        var adapted = rules.adapters.adapt(
            album: &matter, of: index, in: folder, cascade: &inheritance.cascade, reporter: reporter)
        var translations: [PageTranslation] = []
        for file in indexes.translations {
            guard let index, let language = file.translation else { continue }
            var (own, cascade) = (
                FrontMatter(of: file, adapters: rules.adapters, reporter: reporter), inherited.cascade
            )
            let said = rules.adapters.adapt(album: &own, of: file, in: folder, cascade: &cascade, reporter: reporter)
            adapted.add(said, in: file, as: language, reporter: reporter)
            let translation = PageTranslation(file: file, language: language, matter: own)
            translation.merge(into: &matter.fields, of: index, known: Self.albumKeys)
            translations.append(translation)
        }
        // A copy's flags win over the index's. Its filters only add to them, and its password stands in for none.
        let isAddition = { (field: Field) in !Wish.flagKeys.contains(field.name) }
        matter.fields.all = copies.filter { !isAddition($0) } + matter.fields.all + copies.filter(isAddition)

        let album = AlbumFacts(
            matter.fields, adapted: adapted, inheriting: inherited.settings, itemKeys: rules.itemKeys, in: folder)
        let page = PageFacts(
            .album(folder, index: index), matter: matter, translations: translations,
            inheritsNoindex: inherited.settings.isNoindex, rules: rules)
        inheritance.settings = album.settings
        for field in matter.fields.all where Self.inheritedKeys.contains(field.name) {
            inheritance.sources.append(Inheritance.Source(file: field.file.name, key: field.name, value: field.node))
        }
        if adapted.isProse {
            inheritance.sources.append(Inheritance.Source(file: "", key: "prose", value: Node(.null, line: 0)))
        }
        return (page, album, inheritance)
    }

    private func readPage(
        _ page: LooseMarkdown.File, translations files: [LooseMarkdown.File], inheriting inheritance: Inheritance
    ) -> PageFacts {
        func adapted(_ loose: LooseMarkdown.File) -> FrontMatter {
            var matter = loose.matter
            rules.adapters.adapt(page: &matter, of: loose.file, cascade: inheritance.cascade, reporter: loose.reporter)
            return matter
        }
        var matter = adapted(page)
        let translations = files.compactMap { loose in
            loose.file.translation.map { PageTranslation(file: loose.file, language: $0, matter: adapted(loose)) }
        }
        for translation in translations {
            translation.merge(into: &matter.fields, of: page.file, known: Self.proseKeys)
        }
        return PageFacts(
            .prose(page.file), matter: matter, translations: translations,
            inheritsNoindex: inheritance.settings.isNoindex, rules: rules)
    }
}
