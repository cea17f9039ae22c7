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

        /// Its place in its own album means nothing in another.
        subscript(field: ItemField) -> FieldValue? {
            isOwn || ![.section, .row, .span].contains(field) ? item.fields[field] : nil
        }
    }

    let links: LinkResolver
    let archive: Archive
    let outlines: [AlbumOutline]

    private var reporter: Reporter { links.reporter }

    /// `all` are the site's albums, with only their own items, in the order of the outlines.
    func filling(_ album: Album, facts folder: FolderFacts, from all: [Album]) -> Album {
        let facts = folder.album
        guard let query = facts.query else { return album }
        let matching = matches(of: query, for: album, in: all, without: excludedItems(by: folder, in: all))
        let sorted = matching.map { Member(item: $0, isOwn: false) }.sorted(by: facts.sort)
        let found = sorted.prefix(query.limit ?? .max)
        guard !found.isEmpty else {
            reportNothingFound(by: query)
            return album
        }
        let own = album.sections.filter { !$0.isInStory }.flatMap(\.items).map { Member(item: $0, isOwn: true) }
        let members = facts.sort.key == .manifest ? own + found : (own + found).sorted(by: facts.sort)

        var filled = album
        filled.hasQuery = true
        filled.sections = album.sections.filter(\.isInStory)
        // What is wrong with its own items has been said.
        for (var section, members) in SectionMaker(album: facts, reporter: Reporter()).sections(of: members) {
            section.items = members.map(\.item)
            filled.sections.append(section)
        }
        return filled
    }

    /// The items that the `exclude_tags` of the query's album would keep out of its manifest.
    private func excludedItems(by album: FolderFacts, in all: [Album]) -> Set<ObjectIdentifier> {
        guard !album.album.settings.excludedTags.isEmpty else { return [] }
        let drafts = outlines.flatMap(\.sections).flatMap(\.items)
        let excluded = zip(drafts, all.flatMap(\.items)).filter { draft, _ in
            !links.gate.allows(tags: draft.tagNames, of: draft.file, in: album.folder)
        }
        return Set(excluded.map { ObjectIdentifier($1) })
    }

    private func matches(
        of query: Query, for album: Album, in all: [Album], without excluded: Set<ObjectIdentifier>
    ) -> [Item] {
        let info = album.info
        let roots = query.albums.isEmpty ? [Address()] : query.albums.compactMap { address(of: $0, on: info.address) }
        let sources = all.filter { source in
            let audience = source.info.audience
            guard !audience.isUnlisted, info.audience.mayFind(audience) else { return false }
            return source.info.address != info.address && roots.contains(where: source.info.address.isWithin)
        }
        let shown = Set(album.items.compactMap(\.sharedPicture))
        return sources.flatMap(\.items).distinct { item in
            let isShownAlready = item.sharedPicture.map(shown.contains) == true
            return query.matches(item) && !isShownAlready && !excluded.contains(ObjectIdentifier(item))
        }.withoutCopies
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
