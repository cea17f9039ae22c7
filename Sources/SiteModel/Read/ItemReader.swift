/// Reads the keys of an item, which manifests and sidecars share.
struct ItemReader {
    let folder: Listing
    let rules: ReadingRules
    /// Whether the album has a `min_rating`.
    let filtersByRating: Bool

    /// Checks the entries, and reads them. `others` are further keys that they may have.
    func read(
        _ entries: Fields, beside others: [String] = []
    ) -> (keys: Fields, fields: WrittenFields, hiding: Hiding?) {
        let itemKeys = rules.itemKeys
        let keys = itemKeys.prepared(entries)
        keys.check(known: others + itemKeys.names)
        let written = WrittenFields(keys, keys: itemKeys, in: folder, filtersByRating: filtersByRating)
        return (keys, written, Visibility(keys, includesDrafts: rules.includesDrafts).hiding)
    }
}
