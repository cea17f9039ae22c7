/// Fills the albums that have a `query`. What it finds stays an item of its own album, with that album's renditions,
/// watermark and page.
struct QueryRunner: Sendable {
    /// An item among those of a query's album.
    private struct Member: Arrangeable {
        let item: Item
        let isOwn: Bool

        var id: String { item.id }
        var tagNames: [String] { item.tags.map(\.name) }
        var location: SourceLocation? { nil }

        subscript(field: ItemField) -> FieldValue? {
            isOwn || field.follows.contains(.query) ? item.fields[field] : nil
        }
    }

    let listed: PublicItems
    let links: LinkResolver

    private var archive: Archive { links.browsing.archive }
    private var reporter: Reporter { links.reporter }

    func filling(_ album: Album, facts folder: FolderFacts) -> Album {
        let facts = folder.album
        guard let query = facts.query else { return album }
        let matching = matches(of: query, for: album, in: folder)
        let sorted = matching.map { Member(item: $0, isOwn: false) }.sorted(by: facts.sort)
        let found = sorted.prefix(query.limit ?? .max)
        guard !found.isEmpty else {
            reportNothingFound(by: query)
            return album
        }
        let ownSections = album.sections.filter { !$0.isInStory && !$0.isOfFolder }
        let own = ownSections.flatMap(\.items).map { Member(item: $0, isOwn: true) }
        let members = facts.sort.key == .manifest ? own + found : (own + found).sorted(by: facts.sort)

        var filled = album
        filled.hasQuery = true
        filled.sections = album.sections.filter(\.isInStory)
        // What is wrong with its own items has been said.
        for (var section, members) in SectionMaker(album: facts, reporter: Reporter()).sections(of: members) {
            section.items = members.map(\.item)
            filled.sections.append(section)
        }
        filled.sections += album.sections.filter(\.isOfFolder)
        return filled
    }

    private func matches(of query: Query, for album: Album, in folder: FolderFacts) -> [Item] {
        let page = album.info
        let roots = query.albums.isEmpty ? [Address()] : query.albums.compactMap { address(of: $0, on: page.address) }
        guard page.audience.mayFind(listed.audience) else { return [] }
        let shown = Set(album.items.compactMap(\.sharedPicture))
        func isInReach(_ item: Item) -> Bool {
            item.place.album != page.address && roots.contains(where: item.place.folder.isWithin)
        }
        return listed.records.compactMap { record in
            guard query.matches(record.item), record.item.sharedPicture.map(shown.contains) != true else { return nil }
            guard !isExcluded(record, by: folder) else { return nil }
            return isInReach(record.item) ? record.item : record.placements.first(where: isInReach).map(record.item)
        }
    }

    /// Whether the `exclude_tags` of the query's album would keep any of its copies out of that album's manifest.
    private func isExcluded(_ record: Record, by album: FolderFacts) -> Bool {
        guard !album.album.settings.excludedTags.isEmpty else { return false }
        return record.placements.flatMap(\.withViews).contains {
            !links.gate.allows(
                tags: $0.tags.flatMap { [$0.name] + $0.translations.values }, of: $0.file, in: album.folder)
        }
    }

    private func address(of album: Reference, on page: Address) -> Address? {
        let target = reporter.tolerating { links.reporting(to: $0).target(of: album, on: page) }
        if case .page(let address, _)? = target { return address }
        return nil
    }

    private func reportNothingFound(by query: Query) {
        let known = archive.fields.map(\.name) + (archive.askedFor.contains(.place) ? [ItemField.place.name] : [])
        if let unknown = query.fields.first(where: { !known.contains($0.entry.name) })?.entry {
            reporter.warning(
                at: unknown.location, "this query asks for \(quoted(unknown.name)), which is no field of this site",
                remedy: reporter.suggestion(for: unknown.name, among: known) ?? "declare it under fields")
        } else if !query.people.isEmpty, !archive.askedFor.contains(.people) {
            reporter.warning(
                at: query.location, "this query asks for people, and this site reads none",
                remedy: "add people to browse in gridsite.yaml")
        } else {
            reporter.note(
                at: query.location, "this query finds nothing in the listed albums that have no password",
                remedy: "check its conditions, all of which must hold")
        }
    }
}
