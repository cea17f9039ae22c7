/// An entry of a manifest or of a list of `views`, with what holds for it because of the entries above it.
struct ObjectRow: Sendable {
    let entry: ManifestEntry
    /// Its own fields, and then those that it inherits.
    let fields: WrittenFields
    /// Its own, and those of the entries above it.
    let tags: [String]
    let hiding: Hiding?
    /// A site may have had `views` for its own ends, so a file that is missing there is only a warning.
    let isTolerant: Bool

    /// What holds for its further files, and for its views: its terms, its stars, and whatever it blanks.
    var handedDown: WrittenFields {
        let inherited: Set<ItemField> = [.credit, .copyright, .license, .deepZoom, .rating]
        return fields.filter { inherited.contains($0.field) }.falling(backOn: fields.blanks)
    }

    fileprivate init(_ entry: ManifestEntry, below above: ObjectRow?, isInViews: Bool = false) {
        self.entry = entry
        fields = above.map { entry.fields.falling(backOn: $0.handedDown) } ?? entry.fields
        tags = entry.fields.keywords + (above?.tags ?? [])
        hiding = Hiding.stronger(entry.hiding, above?.hiding)
        isTolerant = isInViews && hiding == nil
    }
}

extension [ManifestEntry] {
    /// For each entry that is a view of no other: its own row, and then those of its views, in their order.
    var families: [[ObjectRow]] {
        let children = Dictionary(grouping: indices.filter { self[$0].parent != nil }) { self[$0].parent }
        func withViews(_ row: ObjectRow) -> [ObjectRow] {
            guard let views = row.entry.object?.views else { return [row] }
            return [row] + views.flatMap { withViews(ObjectRow($0, below: row, isInViews: true)) }
        }
        func family(of index: Int, below above: ObjectRow?) -> [ObjectRow] {
            let row = ObjectRow(self[index], below: above)
            guard let below = children.isEmpty ? nil : children[index] else { return withViews(row) }
            return withViews(row) + below.flatMap { family(of: $0, below: row) }
        }
        return indices.filter { self[$0].parent == nil }.map { family(of: $0, below: nil) }
    }
}

extension SourceTree {
    /// One file that a manifest names, with what is written for it.
    struct Listed {
        let file: ListedFile
        let fields: WrittenFields
        let tags: [String]
        /// Whether it is in the manifest's own folder.
        let isOwn: Bool
    }

    /// Every picture, document and recording that a manifest names, hidden or not.
    func files(listedIn manifest: [ManifestEntry]?) -> [Listed] {
        (manifest?.families ?? []).joined().flatMap { row -> [Listed] in
            guard case .path(let path) = row.entry.source else { return [] }
            return assets(named: path).flatMap(\.files).enumerated().map { index, file in
                let fields = index == 0 ? row.fields : row.handedDown
                return Listed(file: file, fields: fields, tags: row.tags, isOwn: file.folder == path.folder)
            }
        }
    }
}
