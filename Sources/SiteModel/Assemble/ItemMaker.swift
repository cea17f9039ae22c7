/// Finishes the items of an album: follows their paths through the gate, and numbers them.
struct ItemMaker: Sendable {
    let links: LinkResolver
    let shared: SharedPictures

    func sections(from drafts: [SectionDraft], on page: PageInfo) -> [Section] {
        let total = drafts.reduce(0) { $0 + $1.items.count }
        var place = Item.Place(
            album: page.address, folder: page.address, albumTitle: page.title, number: 0, total: total)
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

    private func item(from draft: ItemDraft, at place: Item.Place, for audience: Audience, isView: Bool = false) -> Item
    {
        var fields = draft.fields.compactMap { value(of: $0, among: draft.fields, on: place.album, for: audience) }
        if fields[.position] != nil, audience.isUnlisted || !links.browsing.indexes.contains(.map) {
            fields[.position] = nil
        }
        // An object offers its views, each by itself.
        let settings = draft.isGuest || draft.object != nil ? nil : draft.picture?.settings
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
            id: draft.id, content: draft.content, fields: fields, place: place, slug: draft.slug, file: draft.file,
            sharedPicture: isView ? nil : shared[draft, in: place.album], download: download,
            object: draft.object.map { object(from: $0, at: place, for: audience) })
    }

    private func object(from draft: ObjectDraft, at place: Item.Place, for audience: Audience) -> ItemObject {
        let views = draft.views.map { view in
            var asset = view.asset
            if let markdown = view.markdownTranscript { asset.transcript = links.richText(markdown, on: place.album) }
            return ItemView(asset: asset, item: item(from: view.draft, at: place, for: audience, isView: true))
        }
        return ItemObject(views: views, listedText: draft.listedText)
    }

    /// Nil for a value that comes to nothing, is reported, or is not for an item to have.
    private func value(
        of statement: WrittenFields.Statement, among fields: WrittenFields, on page: Address, for audience: Audience
    ) -> FieldValue? {
        guard statement.field.reach != .loader else { return nil }
        func values(_ names: [String], of index: BrowseIndex) -> [Tag]? {
            guard !names.isEmpty else { return nil }
            return links.browsing.values(
                named: names, for: index, reader: audience, phrases: fields.phrases(for: index))
        }
        switch statement.value {
        case .ready(.text(let name)) where statement.field == .place:
            return values([name], of: .places)?.first.map { .tag($0) }
        case .ready(let value):
            return value
        case .tagNames(let names):
            return values(names, of: statement.field == .people ? .people : .tags).map { .tags($0) }
        case .own(let written):
            let own = links.browsing.archive.fields.compactMap { field -> OwnValue? in
                guard let said = written.first(where: { $0.name == field.name }) else { return nil }
                return values(said.texts, of: .field(field)).map {
                    OwnValue(field: field, values: $0, origin: said.origin)
                }
            }
            return own.isEmpty ? nil : .own(own)
        case .markdown(let text):
            return links.richText(text, on: page).map { .prose($0) }
        case .link(let address):
            return links.target(of: address, on: page).map { .link($0) }
        case .files, .fileOrFiles:
            return attachments(named: statement.value.fileNames(in: links.gate.content.tree))
        case .blank, .exactPosition, .missing, .phrases:
            return nil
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
