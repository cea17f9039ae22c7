/// How a request names an item: by the album whose folder or manifest holds it, and by its file or its text.
package struct ViewedName: Codable, Hashable, Sendable {
    /// The album's id.
    package var album: String
    /// From the site folder.
    package var file: String?
    package var text: String?
    /// It tells apart the entries of a manifest that list the same thing.
    package var occurrence = 0
}

/// Names each item of a page once.
struct ItemNamer {
    /// The entries of some manifests that no item has taken yet, by their name at its first occurrence.
    private var entries: [ViewedName: [(occurrence: Int, entry: ManifestEntry)]] = [:]

    init(for albums: Set<Listing>, in content: ReadContent) {
        for album in albums {
            for entry in content[album].manifest ?? [] {
                var name = ViewedName(album: album.id, file: content.tree.file(listedIn: entry)?.file.displayPath)
                if case .text(let text) = entry.source { name.text = text }
                let occurrence = entries[name]?.count ?? 0
                entries[name, default: []].append((occurrence, entry))
            }
        }
    }

    mutating func name(of item: Item, in album: Listing) -> (name: ViewedName, entry: ManifestEntry?) {
        let file = item.file?.file
        var name = ViewedName(album: album.id, file: file?.displayPath, text: item.listedText)
        guard let listed = entries[name] else {
            return (ViewedName(album: (file?.folder ?? album).id, file: name.file), nil)
        }

        // Its entry is the shortest one that has all of its written values.
        let origins = Set(item.fields.statements.filter { $0.source == .entry }.compactMap(\.origin))
        let fitting = listed.filter { _, entry in
            entry.hiding == nil && origins.isSubset(of: entry.fields.statements.compactMap(\.origin))
        }
        let own = fitting.min { $0.entry.fields.statements.count < $1.entry.fields.statements.count }
        entries[name]?.removeAll { $0.occurrence == own?.occurrence }
        name.occurrence = own?.occurrence ?? 0
        return (name, own?.entry)
    }
}
