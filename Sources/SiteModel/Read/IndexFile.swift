/// The index that describes a folder, in the site's language where there are several.
func indexFile(of folder: Listing, language: String, reporter: Reporter) -> ListedFile? {
    let indexes = folder.files { $0.kind == .markdown }.filter(\.isIndex)
    func written(in language: String) -> [ListedFile] {
        indexes.filter { splitExtension(of: $0.stem).extension == language }
    }
    let plain = written(in: "")
    guard let index = plain.first ?? written(in: language.folded).first ?? indexes.first else { return nil }
    for other in indexes where other != index {
        if plain.contains(other) {
            reporter.error(
                at: other.location, "this folder has two index files, this and \(index.name)",
                remedy: "merge them into one")
        } else {
            reporter.warning(
                at: other.location, "a site has one language, so only \(index.name) is read",
                remedy: "move this translation out of the site")
        }
    }
    return index
}
