/// The pages that `browse` comes to, settled from the listed albums alone.
struct Browsing: Sendable {
    private(set) var archive: Archive
    /// Those that have something to show.
    private(set) var indexes: [BrowseIndex] = []
    private var tables: [BrowseIndex: TagTable] = [:]
    /// Who may see these pages.
    let audience: Audience

    /// The albums are in display order.
    init(_ settings: Settings, of albums: [AlbumOutline], shared: SharedPictures, reporter: Reporter) {
        let (archive, phrases) = (settings.archive, settings.languages.phrases)
        self.archive = archive
        audience = albums[0].page.audience.withoutCircle
        let items = albums.filter { !$0.page.audience.isUnlisted }.flatMap { album in
            album.sections.flatMap(\.items).map { $0.without(shared[$0, in: album.page.address]?.blanks) }
        }
        let withValues = archive.indexes.filter(\.hasValues)
        let made = withValues.concurrentMap { TagTable(for: $0, of: items, phrases: phrases, reporter: reporter) }
        tables = Dictionary(uniqueKeysWithValues: zip(withValues, made))
        for index in archive.indexes {
            let hasPages =
                switch index {
                case .timeline: items.contains { $0[.date]?.date != nil }
                case .map: items.contains { $0[.position] != nil }
                default: !values(for: index).isEmpty
                }
            if hasPages { indexes.append(index) } else if index != .tags { noteEmpty(index, to: reporter) }
            refuseClash(of: index, below: albums[0], to: reporter)
        }
    }

    /// Those that have a page, in order of slug.
    func values(for index: BrowseIndex) -> [Tag] { tables[index]?.listed ?? [] }

    /// Each once. A value that only unlisted items have keeps its spelling, and has no slug.
    /// `phrases` are the item's own translations, which count where no public item has any.
    func values(named names: [String], for index: BrowseIndex, reader: Audience, phrases: Phrases) -> [Tag] {
        let table = reader.mayFind(audience) ? tables[index] : nil
        var seen = Set<String>()
        let mayRepeat = names.count > 1
        return names.compactMap { name in
            let key = TagTable.key(of: name)
            guard !mayRepeat || seen.insert(key).inserted else { return nil }
            var tag = table?[key] ?? Tag(name: name, slug: nil)
            tag.translations.fill(from: phrases[name])
            return tag
        }
    }

    func translated(by translator: Translator) -> Browsing {
        var translated = self
        translated.archive = translator.archive(archive)
        translated.indexes = indexes.map(translator.index)
        translated.tables = tables.mapValues { $0.translated(by: translator) }
        return translated
    }

    private func noteEmpty(_ index: BrowseIndex, to reporter: Reporter) {
        let lack: String =
            switch index {
            case .timeline: "a date"
            case .map: "a position that may be shown"
            case .people: "people"
            case .places: "a place"
            case .tags, .field: "the field \(index.name)"
            }
        reporter.note(
            at: archive.browseLocation, "no listed item has \(lack), so there is no page at \(index.address.path)",
            remedy: "describe some in a manifest or a sidecar, or take \(index.name) out of browse")
    }

    private func refuseClash(of index: BrowseIndex, below home: AlbumOutline, to reporter: Reporter) {
        guard let page = (home.albums.map(\.page) + home.pages).first(where: { $0.address == index.address }) else {
            return
        }
        reporter.error(
            at: archive.browseLocation,
            "browse wants the address \(index.address.path) for \(index.name), and \(page.facts.location.file) has it",
            remedy: "give that page a slug of its own, or take \(index.name) out of browse")
    }
}

extension ItemDraft {
    /// A value that another copy blanks gets no page, since the picture would not be on it.
    fileprivate func without(_ blanks: WrittenFields?) -> ItemDraft {
        guard let blanks, !blanks.statements.isEmpty else { return self }
        var draft = self
        draft.fields = blanks.filter { $0.field.follows.contains(.copy) }.falling(backOn: fields)
        return draft
    }
}
