/// An item with its fields merged. Its links and tags must wait until every page has an address.
struct ItemDraft: Arrangeable {
    var id: String
    var content: Item.Content
    /// Nil for a tile of text.
    var file: ClearedFile?
    var fields: WrittenFields
    /// Its entry in the manifest, if it has one.
    var listedAt: SourceLocation?
    var listedFields: WrittenFields?
    /// The last part of the address of its own page.
    var slug: String?
    /// A story shows it, though it is no item of that page's album.
    var isGuest = false
    var object: ObjectDraft?

    var picture: Picture? { if case .media(let picture) = content { picture } else { nil } }
    var location: SourceLocation? { listedAt ?? file?.file.location }

    var tagNames: [String] { fields.tagNames }

    subscript(field: ItemField) -> FieldValue? { fields[field]?.ready }
}

/// Makes the items of one album from its entries.
struct ItemDrafter: Sendable {
    let describer: FileDescriber

    private var catalog: MediaCatalog { describer.catalog }

    /// In display order.
    func drafts(of entries: [Entry], in album: FolderFacts) -> [ItemDraft] {
        let hasTwins = entries.contains { $0.file?.file.folder.hasVideos == true }
        let marks = describer.reader.exportMarks
        let wanted = hasTwins ? entries.mergingLivePhotos(catalog: catalog, marks: marks) : entries
        var drafts = wanted.compactMap { draft(of: $0, in: album) }
        // Ids are given out before sorting, so that a change of order breaks no link.
        var ids = IDPool(capacity: drafts.count)
        for index in drafts.indices { drafts[index].id = ids.claim(drafts[index].id) }
        if album.album.settings.selection == .single { keepFirstSelected(of: &drafts) }
        return drafts.sorted(by: album.album.sort)
    }

    private func draft(of entry: Entry, in album: FolderFacts) -> ItemDraft? {
        var draft: ItemDraft
        switch entry.source {
        case .text(let text):
            let fields = describer.fields(ofTextListedAs: entry.listing?.fields, in: album)
            draft = ItemDraft(id: text.onOneLine, content: .text(text), fields: fields)
        case .object(let object):
            guard let made = ObjectDrafter(describer: describer, album: album).draft(of: object) else { return nil }
            draft = made
        case .file(let file):
            guard let described = describer.item(file, listed: entry.listing?.fields, in: album) else {
                guard let record = entry.record, catalog.mediaWithoutComplaint(of: file) == nil else { return nil }
                return self.draft(of: Entry(source: .object(record), listing: entry.listing), in: album)
            }
            draft = ItemDraft(
                id: file.file.name.composed, content: .media(described.picture), file: file, fields: described.fields)
            draft.fields[.file] = .ready(.text(draft.id))
        }
        draft.listedAt = entry.listing?.location
        draft.listedFields = entry.listing?.fields
        draft.id = draft[.id]?.text ?? draft.id
        let adapted = album.album.adapted
        if !adapted.tags.isEmpty { draft.fields[.tags] = .tagNames(draft.fields.tagNames + adapted.tags) }
        draft.fields.add(adapted.phrases)
        return draft
    }

    private func keepFirstSelected(of drafts: inout [ItemDraft]) {
        for index in drafts.indices.filter({ drafts[$0][.selected]?.flag == true }).dropFirst() {
            catalog.reporter.warning(
                at: drafts[index].location, "selection is single, and an earlier item is selected",
                remedy: "select one, or set selection: multiple")
            drafts[index].fields[.selected] = nil
        }
    }
}
