/// Reads the keys of an item, which manifests and sidecars share.
struct ItemReader {
    let folder: Listing
    let rules: ReadingRules
    /// Whether the album has a `min_rating`.
    let filtersByRating: Bool

    func read(_ fields: Fields) -> (fields: WrittenFields, hiding: Hiding?) {
        let written = WrittenFields(fields, in: folder, filtersByRating: filtersByRating)
        return (written, Visibility(fields, includesDrafts: rules.includesDrafts).hiding)
    }
}
