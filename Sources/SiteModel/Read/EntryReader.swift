import MediaModel

/// Reads one entry of a manifest, or of a list of `views`.
struct EntryReader {
    private static let assetKeys: [(field: ItemField, kind: AssetKind)] = [(.document, .document), (.audio, .sound)]

    private let items: ItemReader
    private let objectKeys: [String]

    init(items: ItemReader) {
        self.items = items
        objectKeys = items.rules.itemKeys.ofObjects
    }

    func entry(_ field: Field) -> ManifestEntry? {
        // A bare name is short for the image.
        let isBare = field.node.text != nil
        guard isBare || field.node.entries != nil else { return field.reject(expecting: "image: and a file's name") }
        let (keys, fields, hiding) = items.read(Fields(field.unchecked), beside: SourceKey.names)
        let ofObject = Fields(keys.all.filter { objectKeys.contains($0.name) })
        var entry = ManifestEntry(source: .text(""), fields: fields, location: field.location, hiding: hiding)
        entry.isRowOfSheet = field.file.isTable

        var views =
            assets(in: ofObject)
            + (ofObject.named(ItemField.views.name)?.elements ?? []).compactMap {
                self.entry($0.tolerant)
            }
        var kind: AssetKind?
        var isRecord = false
        var webAddress: String?
        let sources = isBare ? [field] : SourceKey.allCases.compactMap { keys[$0] }
        let hasNoSource = sources.allSatisfy { $0.node.text?.cleaned.trimmed == "" }
        let title = fields[.title]?.ready?.text
        var translations = fields.statement(of: .title)?.translations ?? [:]
        if hasNoSource, let first = views.first, first.isBare {
            // The first document, recording or view stands for the image.
            (entry.source, kind) = (first.source, first.object?.kind)
            views.removeFirst()
        } else if hasNoSource, let title, !views.isEmpty || mayAwaitPicture(field, keys: keys) {
            (entry.source, isRecord) = (.text(title), true)
        } else {
            guard let source = only(sources, of: field) else { return nil }
            if source.name == SourceKey.text.rawValue {
                let written = source.optionalText
                guard let text = written.original else { return nil }
                (entry.source, translations) = (.text(text), written.translations.mapValues { .ready(.text($0)) })
            } else {
                guard let name = source.reference(from: items.folder) else { return nil }
                entry.source = .path(name)
            }
        }
        if case .path(let path) = entry.source, path.text.isWebAddress {
            (entry.source, isRecord, webAddress) = (.text(title ?? path.text), true, path.text)
        }
        if case .text(let text) = entry.source, items.folder.languages.areSeveral {
            entry.fields.set(.tileText, to: .ready(.text(text)), from: nil, translations: translations)
        }
        entry.object = WrittenObject(
            ofObject, kind: kind, isRecord: isRecord, webAddress: webAddress, views: views, in: items.folder)
        return entry
    }

    /// An entry for each of `document` and `audio`.
    private func assets(in keys: Fields) -> [ManifestEntry] {
        Self.assetKeys.compactMap { key, kind in
            guard let name = keys.named(key.name)?.tolerant.reference(from: items.folder) else { return nil }
            let object = WrittenObject(
                Fields([]), kind: kind, isRecord: false, webAddress: nil, views: [], in: items.folder)
            return ManifestEntry(source: .path(name), fields: WrittenFields(), location: name.location, object: object)
        }
    }

    /// In a list, an item with no key for its picture is more likely the rest of the one above, after a stray dash.
    private func mayAwaitPicture(_ item: Field, keys: Fields) -> Bool {
        item.file.isTable || SourceKey.allCases.contains { keys.entry($0) != nil }
    }

    private func only(_ sources: [Field], of item: Field) -> Field? {
        guard sources.count <= 1 else {
            return item.fail(
                "this item has both \(sources[0].name) and \(sources[1].name)",
                remedy: "keep one; the words that go with a picture are its title or caption")
        }
        if let source = sources.first, source.node.text?.cleaned.trimmed != "" { return source }
        let inTable = "fill one in, give it a title, or remove the row"
        let inList = "add one, or remove the - if these keys belong to the item above"
        return item.fail("this item has no image, video or text", remedy: item.file.isTable ? inTable : inList)
    }
}

extension ManifestEntry {
    /// Whether it only names files, and says nothing of them.
    fileprivate var isBare: Bool {
        guard case .path = source, fields.statements.isEmpty, hiding == nil else { return false }
        return object == nil
            || object?.kind != nil && object?.companions.isEmpty == true && object?.views.isEmpty == true
    }
}
