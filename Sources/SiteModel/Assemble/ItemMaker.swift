/// Finishes the items of an album: follows their paths through the gate, and numbers them.
struct ItemMaker: Sendable {
    private let links: LinkResolver
    /// The real paths of the pictures that some album lists from outside its folder.
    private var borrowed = Set<String>()

    init(for albums: [AlbumOutline], links: LinkResolver) {
        self.links = links
        for album in albums
        where album.facts.manifest != nil || album.facts.folder.holdsLinks || album.page.story != nil {
            for item in album.sections.flatMap(\.items) {
                guard let file = item.file?.file else { continue }
                let isOwn = file.folder == album.facts.folder && !file.isReachedByLink && !item.isGuest
                if !isOwn { borrowed.insert(file.realPath) }
            }
        }
    }

    func sections(from drafts: [SectionDraft], on page: PageInfo) -> [Section] {
        let total = drafts.reduce(0) { $0 + $1.items.count }
        var place = Item.Place(album: page.address, albumTitle: page.title, number: 0, total: total)
        return drafts.map { draft in
            var section = draft.section
            place.heading = section.heading
            section.items = draft.items.map { item in
                place.number += 1
                return self.item(from: item, at: place, for: page.audience)
            }
            return section
        }
    }

    private func item(from draft: ItemDraft, at place: Item.Place, for audience: Audience) -> Item {
        var fields = draft.fields.compactMapValues { value(of: $0, on: place.album) }
        addBrowsedFields(of: draft, to: &fields, for: audience)
        let settings = draft.isGuest ? nil : draft.picture?.settings
        let original = settings?.offersOriginals == true ? draft.file.flatMap(links.catalog.attachment) : nil
        if let original {
            var others: [Attachment] = []
            if case .files(let named) = fields[.downloads] { others = named.filter { $0 != original } }
            fields[.downloads] = .files([original] + others)
        }
        let download: Item.Download? =
            switch settings?.download ?? .none {
            case .none: nil
            case .large: .large
            case .full: .full
            case .originals: original.map { .original($0) }
            }
        return Item(
            id: draft.id, content: draft.content, fields: fields, place: place, slug: draft.slug,
            sharedPicture: sharedPicture(of: draft), download: download)
    }

    /// The fields whose values may have pages of their own.
    private func addBrowsedFields(of draft: ItemDraft, to fields: inout ItemFields, for audience: Audience) {
        let browsing = links.browsing
        func values(for index: BrowseIndex) -> [Tag]? {
            let names = draft.fields.names(for: index)
            return names.isEmpty ? nil : browsing.values(named: names, for: index, reader: audience)
        }
        if let tags = values(for: .tags) { fields[.tags] = .tags(tags) }
        if let people = values(for: .people) { fields[.people] = .tags(people) }
        if let place = values(for: .places)?.first { fields[.place] = .tag(place) }
        let own = browsing.archive.fields.compactMap { field in
            values(for: .field(field)).map { OwnValue(field: field, values: $0) }
        }
        if !own.isEmpty { fields[.fields] = .own(own) }
        if fields[.position] != nil, audience.isUnlisted || !browsing.indexes.contains(.map) { fields[.position] = nil }
    }

    private func sharedPicture(of draft: ItemDraft) -> String? {
        guard !borrowed.isEmpty, let path = draft.file?.file.realPath else { return nil }
        return borrowed.contains(path) ? path : nil
    }

    /// Nil for a value that comes to nothing, is reported, or is among the browsed fields.
    private func value(of written: WrittenValue, on page: Address) -> FieldValue? {
        switch written {
        case .ready(let value): value
        case .blank, .exactPosition, .tagNames, .own: nil
        case .markdown(let text): links.richText(text, on: page).map { .prose($0) }
        case .link(let address): links.target(of: address, on: page).map { .link($0) }
        case .files, .fileOrFiles: attachments(named: written.fileNames(in: links.gate.content.tree))
        }
    }

    private func attachments(named names: [Reference]) -> FieldValue? {
        var files: [Attachment] = []
        for name in names {
            guard let cleared = links.gate.file(named: name, reporter: links.reporter) else { continue }
            if let file = links.catalog.attachment(of: cleared), !files.contains(file) { files.append(file) }
        }
        return files.isEmpty ? nil : .files(files)
    }
}

extension Listing {
    /// Whether any of its files may really be somewhere else.
    fileprivate var holdsLinks: Bool { place.isReachedByLink || !contents.links.isEmpty }
}
