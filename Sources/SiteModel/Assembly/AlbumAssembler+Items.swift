import MediaModel

/// An item with what decides its place in the album.
struct PlacedItem {
    var item: Item
    var section: String?
    var weight: Double?
}

extension AlbumAssembler {
    /// In display order.
    func items(of outline: AlbumOutline) -> [PlacedItem] {
        // Ids are given out before sorting, so that a change of order breaks no link.
        var ids = IDPool(capacity: outline.entries.count)
        var items: [PlacedItem] = []
        items.reserveCapacity(outline.entries.count)
        var hasSelected = false
        for entry in outline.entries {
            let description = entry.listing?.description.falling(backOn: entry.file?.sidecar) ?? entry.file?.sidecar
            guard var item = item(from: entry) else { continue }
            if let description { apply(description, to: &item, on: outline.page.address) }
            if !outline.tags.isEmpty { item.tags += outline.tags.map { Tag(name: $0, slug: "") } }
            item.id = ids.claim(item.id)
            if item.isSelected, hasSelected, outline.settings.selection == .single {
                reporter.warning(
                    at: item.location, "selection is single, and an earlier item is selected",
                    remedy: "select one, or set selection: multiple")
                item.isSelected = false
            }
            hasSelected = hasSelected || item.isSelected
            items.append(PlacedItem(item: item, section: description?.section, weight: description?.weight))
        }
        return Self.sorted(items, by: outline.settings.sort)
    }

    /// The item as its file alone describes it. Tags get their slugs once all are known.
    private func item(from entry: Entry) -> Item? {
        switch entry.source {
        case .text(let text):
            return entry.listing.map { Item(id: text.onOneLine, content: .text(text), location: $0.location) }
        case .file(let file):
            guard let source = file.media else { return nil }
            let (name, embedded) = (file.name.composed, source.facts.metadata)
            var item = Item(
                id: name, content: .media(source),
                location: entry.listing?.location ?? SourceLocation(file: source.displayPath),
                fileName: name, title: embedded.title, alt: embedded.alt,
                caption: embedded.caption.map(RichText.init(plain:)),
                tags: embedded.tags.map { Tag(name: $0.composed.onOneLine, slug: "") }, date: embedded.date,
                camera: embedded.camera,
                exposure: embedded.exposure, credit: embedded.credit)
            if offersOriginals, let original = links.catalog.attachment(of: file) { item.downloads = [original] }
            return item
        }
    }

    private func apply(_ description: ItemDescription, to item: inout Item, on page: Address) {
        item.id = description.id ?? item.id
        func text(_ written: String?, else other: String?) -> String? { written == "" ? nil : written ?? other }
        item.title = text(description.title, else: item.title)
        item.alt = text(description.alt, else: item.alt)
        if let caption = description.caption { item.caption = links.richText(caption, on: page) }
        item.tags = description.tags?.map { Tag(name: $0, slug: "") } ?? item.tags
        item.date = description.date ?? item.date
        item.credit = text(description.credit, else: item.credit)
        item.link = description.link.flatMap { links.target(of: $0, on: page) }
        item.focus = description.focus ?? item.focus
        item.row = description.row
        item.span = description.span ?? 1
        item.isSelected = description.isSelected ?? false
        for reference in description.downloads ?? [] {
            guard let file = reference.file(reporter: reporter) else { continue }
            if let hiding = file.effectiveHiding {
                reporter.add(hiding.refusal(of: reference.text, at: reference.location))
            } else if let download = links.catalog.attachment(of: file), !item.downloads.contains(download) {
                item.downloads.append(download)
            }
        }
    }

    private static func sorted(_ items: [PlacedItem], by order: ItemOrder) -> [PlacedItem] {
        let isReversed = order.isReversed
        if order.key == .manifest { return isReversed ? items.reversed() : items }
        let byName = items.sorted(reversed: isReversed) { NaturalKey($0.item.fileName ?? $0.item.id) }
        switch order.key {
        case .manifest, .name: return byName
        case .date: return byName.sorted(reversed: isReversed, on: \.item.date)
        case .weight: return byName.sorted(reversed: isReversed, on: \.weight)
        case .title:
            return byName.sorted(reversed: isReversed) { NaturalKey($0.item.title ?? $0.item.fileName ?? $0.item.id) }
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
            lastSuffix[id, default: 1] += 1
            candidate = "\(id)-\(lastSuffix[id, default: 1])"
        }
        return candidate
    }
}

extension RichText {
    /// Text from inside a picture, which is never Markdown.
    init(plain text: String) {
        let lines = escapedForHTML(text).parts(between: "\r\n")
        self.init(parts: [.html("<p>" + lines.joined(separator: "<br>\n") + "</p>")], plain: text.onOneLine)
    }
}
