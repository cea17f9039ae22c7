/// The files that describe a folder: its index, and the translations of that.
struct IndexFiles {
    private(set) var original: ListedFile?
    private(set) var translations: [ListedFile] = []

    init(of folder: Listing, language: String, reporter: Reporter) {
        let indexes = folder.files { $0.kind == .markdown }.filter(\.isIndex)
        func written(in language: String) -> [ListedFile] {
            indexes.filter { splitExtension(of: $0.stem).extension == language }
        }
        let plain = written(in: "")
        guard let index = plain.first ?? written(in: language.folded).first ?? indexes.first else { return }
        original = index
        translations = indexes.filter { $0.translation != nil }
        if index.translation != nil {
            reporter.warning(
                at: index.location, "this translation has no original, so it is shown in every language",
                remedy: "add \(index.subjectName).md in the site's own language, which is \(language)")
        }
        for other in indexes where other != index && other.translation == nil {
            guard !plain.contains(other), other.language == nil else {
                reporter.error(
                    at: other.location, "this folder has two index files, this and \(index.name)",
                    remedy: "merge them into one")
                continue
            }
            let code = splitExtension(of: other.stem).extension
            reporter.warning(
                at: other.location, "\(quoted(code)) is no language of this site, so only \(index.name) is read",
                remedy: "add it under languages in gridsite.yaml, or move this translation out of the site")
        }
    }
}
