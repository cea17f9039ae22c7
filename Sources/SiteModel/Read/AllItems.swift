extension WrittenFields {
    /// Reads an album's `all_items`. It only describes, so whatever in it would hold something back is an error.
    init?(allItems written: Field?, keys: ItemKeys, excludedTags: [ExcludedTag], in folder: Listing) {
        guard let written = written?.tolerant else { return nil }
        guard written.node.entries != nil else {
            _ = written.fields(known: [])
            return nil
        }
        let others = ItemField.written.filter { !$0.describesPicture }.map(\.name) + ItemKey.names
        let known = keys.names.filter { !others.contains($0) }
        let entries = keys.prepared(keys.joiningTranslations(in: Fields(written.unchecked)))
        entries.check(known: known)
        let describing = Fields(entries.all.filter { known.contains($0.name) })
        self.init(describing, keys: keys, in: folder, filtersByRating: false)

        let reporter = written.file.reporter
        for entry in describing.all where blanksWords(entry.name) {
            reporter.error(
                at: entry.location, "all_items only fills in what is missing, so this would hold back no \(entry.name)",
                remedy: "write that for each item, or take \(entry.name) out of metadata in gridsite.yaml")
        }
        if let tag = keywords.first(where: { tag in excludedTags.contains { $0.matches(tag) } }) {
            reporter.error(
                at: written.location, "all_items hides nothing, so these items would show with the tag \(quoted(tag))",
                remedy: "write hidden: true for this album, or take that tag out of all_items")
        }
    }

    /// An empty notice or licence says that there is none, and so takes the place of the album's.
    private func blanksWords(_ key: String) -> Bool {
        guard let field = ItemField(writtenAs: key), !ItemField.rights.contains(field) else { return false }
        return self[field]?.isBlank == true
    }
}
