import Files

/// Sorts the warnings about unknown keys by the pages that those keys may have been meant for.
struct UnknownKeys: Sendable {
    private let content: ReadContent
    private let byFile: [String: [Diagnostic]]
    private let byFolder: [String: [Diagnostic]]
    private let ofSite: [Diagnostic]

    init(among diagnostics: [Diagnostic], content: ReadContent) {
        self.content = content
        let warnings = diagnostics.filter(\.isAboutUnknownKey)
        func file(_ warning: Diagnostic) -> String { warning.location?.file ?? "" }
        func isOfSite(_ warning: Diagnostic) -> Bool { Configuration.fileNames.contains(file(warning).folded) }
        ofSite = warnings.filter(isOfSite)
        byFile = Dictionary(grouping: warnings, by: file)
        byFolder = Dictionary(grouping: warnings.filter { !isOfSite($0) }) { warning in
            parentPath(of: file(warning)).map { $0 + "/" } ?? ""
        }
    }

    func of(page: PageFacts) -> [Diagnostic] { page.files.flatMap { byFile[$0.displayPath] ?? [] } }

    /// These are in any of its own files, in an index above it, or in the site's settings.
    func of(album: Listing) -> [Diagnostic] {
        guard !byFile.isEmpty else { return [] }
        let above = sequence(first: album, next: content.tree.parent).dropFirst()
        return byFolder[album.place.displayPrefix, default: []] + above.flatMap { of(page: content[$0].page) } + ofSite
    }
}
