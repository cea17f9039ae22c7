/// Asks each `MetadataSource` in turn what it says of an item, and folds the answers into one set of fields.
final class MetadataSources: Sendable {
    /// A picture or a tile of text, in the album that shows it.
    struct Placement {
        /// Nil for a tile of text.
        var file: ListedFile?
        var recorded = RecordedMetadata()
        var entry: WrittenFields?
        var album: Listing
        /// False for a cover and for a picture in a text, which take nothing from the album that shows them.
        var isItem = true
    }

    private let gate: Gate
    private let allowed: Set<MetadataField>
    private let patterns: PatternDescriptions
    private let blanks: Blanks
    private let suggestions: SuggestionSource
    /// Without such albums, nobody need look for copies.
    private let hasAlbumsWithOwnRights: Bool
    /// The first entry for each file in the manifest of its own folder.
    private let homeEntries: Lazy<[ListedFile: WrittenFields]>

    /// `allowed` is what the setting `metadata` lets through.
    init(gate: Gate, allowed: Set<MetadataField>, patterns: PatternDescriptions, suggestions: SuggestionSource) {
        self.gate = gate
        self.allowed = allowed
        self.patterns = patterns
        self.suggestions = suggestions
        blanks = Blanks(gate: gate)
        let root = gate.content.tree.root
        hasAlbumsWithOwnRights = gate.content.all.contains { facts in
            ItemField.rights.contains { facts.album.allItems?[$0] != nil }
                || facts.album.settings.rightsFields.statements.contains { $0.origin?.isAbove(root) == false }
        }
        homeEntries = Lazy {
            let listed = gate.content.all.flatMap { gate.content.tree.files(listedIn: $0.manifest) }
            return Dictionary(listed.filter(\.isOwn).map { ($0.file, $0.fields) }) { first, _ in first }
        }
    }

    func fields(of placement: Placement) -> WrittenFields {
        var fields = WrittenFields()
        for source in MetadataSource.allCases {
            guard let said = statements(of: source, about: placement, after: fields) else { continue }
            fields.fold(in: said, from: source)
        }
        return fields
    }

    func statements(of source: MetadataSource, about placement: Placement, after earlier: WrittenFields)
        -> WrittenFields?
    {
        let file = placement.file
        return switch source {
        case .translation: file.flatMap { translations(of: $0, before: placement) }
        case .entry: placement.entry
        case .homeManifest: file.map { homeManifest(of: $0, shownIn: placement.album) }
        case .markdownSidecar: file.map { markdownSidecars(of: $0, shownIn: placement.album) }
        case .pattern: file.flatMap { patterns[$0] }
        case .blanks: file.flatMap(blanks.ofPicture)
        case .xmpSidecar, .takeout, .file, .original: placement.recorded.fields(from: source, allowed: allowed)
        case .albumDate: allItems(ofHomeOf: placement)?.filter { $0.field == .date }
        case .allItems: allItems(for: placement)
        case .albumRights: file.map { rights(of: $0, in: placement.isItem ? placement.album : $0.folder) }
        case .suggestions: suggested(for: placement, after: earlier)
        case .gazetteer: nil
        }
    }

    /// Copies share a row. Its own words go where the copy that it names may be found, or else where all may.
    private func suggested(for placement: Placement, after earlier: WrittenFields) -> WrittenFields? {
        guard let picture = placement.recorded.picture, let file = placement.file else { return nil }
        return suggestions.fields(of: picture, for: uses(for: placement, after: earlier)) { name in
            let copies = [file] + gate.copiesInOpenFolders.of(file)
            let meant = copies.first { Suggestion.name(ofFile: $0.displayPath) == name }.map { [$0] } ?? copies
            return meant.allSatisfy { mayFind($0.folder, from: placement.album) }
        }
    }

    /// Both the file's own folder and the album that shows it must allow a use. A blanked description allows none.
    private func uses(for placement: Placement, after earlier: WrittenFields) -> Set<SuggestionUse> {
        guard let home = placement.file?.folder, earlier[.alt]?.isBlank != true else { return [] }
        let ofHome = gate.content[home].album.settings.suggestionUses
        guard home != placement.album else { return ofHome }
        return ofHome.intersection(gate.content[placement.album].album.settings.suggestionUses)
    }

    /// Without this, listing a file in another album would publish what its owner has corrected or taken off.
    private func homeManifest(of file: ListedFile, shownIn album: Listing) -> WrittenFields {
        let blanked = blanks.inHomeManifest(of: file) ?? WrittenFields()
        guard file.folder != album, let entry = homeEntries.value[file] else { return blanked }
        let translated = translations(of: file, translating: entry).falling(backOn: entry)
        let corrections = translated.filter { $0.field.follows.contains(.listing) }
        return words(corrections, from: file.folder, shownIn: album).falling(backOn: blanked)
    }

    private func markdownSidecars(of file: ListedFile) -> WrittenFields {
        folded(gate.content[file.folder].sidecars.markdown(of: file))
    }

    /// A translation goes only where its original does. One of a sidecar goes along with that, and one of the picture's
    /// own words needs a home that these visitors may find, since it may be of an entry or a story there.
    private func markdownSidecars(of file: ListedFile, shownIn album: Listing) -> WrittenFields {
        let (all, originals) = (translations(of: file), markdownSidecars(of: file))
        guard file.folder != album, !all.statements.isEmpty else { return all.falling(backOn: originals) }
        let mayShow = mayFind(file.folder, from: album)
        let entry = homeEntries.value[file] ?? WrittenFields()
        let kept = all.filter { originals.has($0, $1) || (mayShow && !entry.has($0, $1)) }
        return kept.falling(backOn: all.blanks.written).falling(backOn: originals)
    }

    /// Where a sidecar's words are not used, nor are their translations.
    private func translations(of file: ListedFile) -> WrittenFields {
        let sidecars = gate.content[file.folder].sidecars
        let all = folded(sidecars.translations(of: file))
        return sidecars.markdown(of: file).contains { gate.isSilenced($0.file) } ? all.blanks : all
    }

    /// Those of an entry in the picture's own album.
    private func translations(of file: ListedFile, translating entry: WrittenFields) -> WrittenFields {
        guard file.folder.languages.areSeveral else { return WrittenFields() }
        let originals = markdownSidecars(of: file)
        return translations(of: file).filter { entry.has($0, $1) && !originals.has($0, $1) }
    }

    /// A translation is of the sidecar beside it, or else of what the picture's own album shows. So it never stands in
    /// for words that an entry has put in the place of others.
    private func translations(of file: ListedFile, before placement: Placement) -> WrittenFields? {
        guard file.folder.languages.areSeveral else { return nil }
        let blanks = translations(of: file).blanks.written
        guard file.folder == placement.album, let entry = placement.entry else { return blanks }
        return blanks.falling(backOn: translations(of: file, translating: entry))
    }

    private func folded(_ sidecars: [Sidecars.Markdown]) -> WrittenFields {
        sidecars.reduce(WrittenFields()) { fields, sidecar in
            // None of a silenced sidecar's text is published, but it still keeps back what it blanks.
            fields.falling(backOn: gate.isSilenced(sidecar.file) ? sidecar.fields.blanks : sidecar.fields)
        }
    }

    /// Those of the file's own folder come before those of an album that lists it.
    private func allItems(for placement: Placement) -> WrittenFields? {
        let ofHome = allItems(ofHomeOf: placement)
        guard placement.isItem, let file = placement.file, file.folder != placement.album,
            let ofAlbum = gate.content[placement.album].album.allItems
        else { return ofHome }
        return ofHome?.falling(backOn: ofAlbum) ?? ofAlbum
    }

    private func allItems(ofHomeOf placement: Placement) -> WrittenFields? {
        let home = placement.file?.folder ?? placement.album
        return gate.content[home].album.allItems.map { words($0, from: home, shownIn: placement.album) }
    }

    /// A picture keeps the terms that were written for its own folder, unless the album that lists it writes others.
    /// Terms for the folder of a copy only keep the inherited ones back.
    private func rights(of file: ListedFile, in album: Listing) -> WrittenFields {
        let inherited = gate.content[album].album.settings.rightsFields
        guard hasAlbumsWithOwnRights else { return inherited }
        let index = gate.content[album].page.file?.displayPath
        var rights = inherited.filter { $0.origin?.file == index }
        if file.folder != album {
            rights.fold(in: words(terms(of: file.folder, foreignTo: album), from: file.folder, shownIn: album))
        }
        for copy in gate.copiesInOpenFolders.of(file) where copy.folder != album {
            for statement in terms(of: copy.folder, foreignTo: album).statements where rights[statement.field] == nil {
                let isSame = statement.value.ready?.text == inherited[statement.field]?.ready?.text
                if !isSame { rights[statement.field] = .blank }
            }
        }
        return rights.falling(backOn: inherited)
    }

    /// Those that a folder has, and that the album does not inherit too.
    private func terms(of folder: Listing, foreignTo album: Listing) -> WrittenFields {
        let facts = gate.content[folder].album
        let ofAllItems = facts.allItems?.filter { ItemField.rights.contains($0.field) } ?? WrittenFields()
        return ofAllItems.falling(backOn: facts.settings.rightsFields.filter { $0.origin?.isAbove(album) == false })
    }

    private func mayFind(_ folder: Listing, from album: Listing) -> Bool {
        gate.audiences.of(album).mayFind(gate.audiences.of(folder))
    }

    /// Words from a place that the album's visitors may not find only keep the file's own back.
    private func words(_ fields: WrittenFields, from home: Listing, shownIn album: Listing) -> WrittenFields {
        guard home != album, !mayFind(home, from: album) else { return fields }
        var withheld = WrittenFields()
        for statement in fields.statements where statement.field.follows.contains(.listing) {
            withheld[statement.field] = .blank
        }
        return withheld
    }
}

extension WrittenFields {
    fileprivate var written: WrittenFields { filter { $0.origin != nil } }

    /// `name` is that of one of the site's own fields, each of which counts by itself.
    fileprivate func has(_ field: ItemField, _ name: String?) -> Bool {
        name == nil ? self[field] != nil : self[field]?.ownTexts.contains { $0.name == name } == true
    }

    fileprivate func filter(_ isKept: (ItemField, _ name: String?) -> Bool) -> WrittenFields {
        compactMap { statement in
            guard case .own(let values) = statement.value else {
                return isKept(statement.field, nil) ? statement.value : nil
            }
            let own = values.filter { isKept(statement.field, $0.name) }
            return own.isEmpty ? nil : .own(own)
        }
    }
}

extension Origin {
    /// Whether its file is in that folder, or in one above it.
    fileprivate func isAbove(_ folder: Listing) -> Bool {
        let ownFolder = file.utf8.reversed().drop { $0 != UInt8(ascii: "/") }.reversed()
        return folder.place.displayPrefix.utf8.starts(with: ownFolder)
    }
}

extension SourceTree {
    /// The first file that an entry names, and whether it is in the manifest's own folder.
    func file(listedIn entry: ManifestEntry) -> (file: ListedFile, isOwn: Bool)? {
        guard case .path(let path) = entry.source, case .file(let file) = assets(named: path)[0] else {
            return nil
        }
        return (file, file.folder == path.folder)
    }
}
