/// Reads the keys of an item, which manifests and sidecars share.
struct ItemReader {
    let folder: Listing
    let rules: ReadingRules
    /// Whether the album has a `min_rating`.
    let filtersByRating: Bool

    /// Checks the entries, and reads them. `others` are further keys that they may have, and `language` is that of a
    /// file which is a translation.
    func read(
        _ written: Fields, beside others: [String] = [], writtenIn language: Language? = nil
    ) -> (keys: Fields, fields: WrittenFields, hiding: Hiding?) {
        let itemKeys = rules.itemKeys
        let entries = itemKeys.joiningTranslations(in: written)
        var keys = itemKeys.prepared(entries)
        // Only an entry of a manifest, which has a source among its `others`, can make an object.
        let unknown = others.isEmpty ? itemKeys.ofObjects : []
        keys.check(known: others + itemKeys.names.filter { !unknown.contains($0) })
        if let language { keys = itemKeys.texts(in: keys, writtenIn: language) }
        var fields = WrittenFields(keys, keys: itemKeys, in: folder, filtersByRating: filtersByRating)
        // A site that reads no places may still name one from a position, but not against what its owner wrote.
        let place = entries.all.first { $0.name == ItemField.place.name && !$0.node.isNull }
        if let place, !itemKeys.reads(.place) {
            fields.set(.place, to: .blank, from: place.origin)
        }
        return (keys, fields, Visibility(keys, includesDrafts: rules.includesDrafts).hiding)
    }
}
