import MediaModel

/// An item with its fields merged. Its links and tags must wait until every page has an address.
struct ItemDraft: Sendable {
    var id: String
    var content: Item.Content
    /// Nil for a tile of text.
    var file: ClearedFile?
    var fields: WrittenFields
    /// Its entry in the manifest, if it has one.
    var listedAt: SourceLocation?

    var location: SourceLocation? { listedAt ?? file?.file.location }

    subscript(field: ItemField) -> FieldValue? { fields[field]?.ready }
}

/// Makes the items of one album from its entries.
struct ItemDrafter: Sendable {
    let gate: Gate
    let catalog: MediaCatalog
    let patterns: PatternDescriptions
    let allowedMetadata: Set<MetadataField>

    /// In display order.
    func drafts(of entries: [Entry], in album: FolderFacts) -> [ItemDraft] {
        let hasTwins = entries.contains { $0.file?.file.folder.hasVideos == true }
        let wanted = hasTwins ? entries.mergingLivePhotos(catalog: catalog) : entries
        var drafts = wanted.compactMap { draft(of: $0, in: album) }
        // Ids are given out before sorting, so that a change of order breaks no link.
        var ids = IDPool(capacity: drafts.count)
        for index in drafts.indices { drafts[index].id = ids.claim(drafts[index].id) }
        if album.album.settings.selection == .single { keepFirstSelected(of: &drafts) }
        return drafts.sorted(by: album.album.sort)
    }

    /// What the Markdown sidecars and the patterns say of a file.
    func describedFields(of file: ListedFile) -> WrittenFields {
        var fields = patterns[file] ?? WrittenFields()
        for sidecar in gate.content[file.folder].sidecars.markdown(of: file).reversed() {
            // None of a silenced sidecar's text is published, but it still keeps back what it blanks.
            let isSilenced = gate.isSilenced(sidecar.file)
            let own = isSilenced ? sidecar.fields.compactMapValues { $0.isBlank ? $0 : nil } : sidecar.fields
            fields = own.falling(backOn: fields)
        }
        return fields
    }

    private func draft(of entry: Entry, in album: FolderFacts) -> ItemDraft? {
        var draft: ItemDraft
        switch entry.source {
        case .text(let text):
            draft = ItemDraft(
                id: text.onOneLine, content: .text(text), fields: entry.listing?.fields ?? WrittenFields())
        case .file(let file):
            guard let made = self.draft(of: file, listed: entry.listing?.fields, in: album) else { return nil }
            draft = made
        }
        draft.listedAt = entry.listing?.location
        draft.id = draft[.id]?.text ?? draft.id
        let albumTags = album.album.adapted.tags
        if !albumTags.isEmpty { draft.fields[.tags] = .tagNames(draft.fields.tagNames + albumTags) }
        return draft
    }

    private func draft(of cleared: ClearedFile, listed: WrittenFields?, in album: FolderFacts) -> ItemDraft? {
        guard let source = catalog.media(of: cleared) else { return nil }
        let file = cleared.file
        var written = describedFields(of: file)
        if let listed { written = listed.falling(backOn: written) }

        // `min_rating` is about a folder's own files.
        let minRating = file.folder == album.folder ? album.album.settings.minRating : nil
        let xmp = allowedMetadata.isEmpty && minRating == nil ? nil : xmpMetadata(of: file)
        if let minRating {
            let rating = written[.rating]?.ready?.integer ?? xmp?.rating ?? source.facts.metadata.rating
            guard rating ?? 0 >= minRating else { return nil }
        }

        var fields = WrittenFields(source.facts.metadata, allowed: allowedMetadata)
        if let xmp { fields = WrittenFields(xmp, allowed: allowedMetadata).falling(backOn: fields) }
        fields = written.falling(backOn: fields)
        let name = file.name.composed
        fields[.file] = .ready(.text(name))
        return ItemDraft(id: name, content: .media(source), file: cleared, fields: fields)
    }

    private func xmpMetadata(of file: ListedFile) -> EmbeddedMetadata? {
        let sidecars = gate.content[file.folder].sidecars.xmp(of: file)
        return sidecars.first { !gate.isSilenced($0) }.flatMap(catalog.metadata)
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

/// Makes ids unique: a repeat gets -2, -3.
private struct IDPool {
    private var taken: Set<String>
    private var lastSuffix: [String: Int] = [:]

    init(capacity: Int) {
        taken = Set(minimumCapacity: capacity)
    }

    mutating func claim(_ id: String) -> String {
        var candidate = id
        while !taken.insert(candidate).inserted {
            let suffix = lastSuffix[id, default: 1] + 1
            lastSuffix[id] = suffix
            candidate = "\(id)-\(suffix)"
        }
        return candidate
    }
}
