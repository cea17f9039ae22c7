/// The files and folders that the scan reached by more than one path.
struct Aliases: Sendable {
    let hasLinks: Bool
    /// By real path.
    private var files: [String: [ListedFile]] = [:]
    private var unlinkedFolders: [String: Listing] = [:]

    init(in trees: [SourceTree], rootsAreLinks: Bool) {
        hasLinks = rootsAreLinks || trees.contains(where: \.hasLinks)
        guard hasLinks else { return }
        let folders = trees.flatMap(\.listings)
        files = Dictionary(grouping: folders.flatMap(\.files), by: \.realPath).filter { $0.value.count > 1 }
        for folder in trees[0].listings where !folder.place.isReachedByLink {
            unlinkedFolders[folder.place.realPath] = folder
        }
    }

    /// The same file under its other paths.
    func others(of file: ListedFile) -> [ListedFile] {
        guard !files.isEmpty else { return [] }
        return files[file.realPath, default: []].filter { $0 != file }
    }

    /// The nearest folder of the content that really holds this path.
    func realFolder(holding realPath: String) -> Listing? {
        realPath.foldersAbove.lazy.compactMap { unlinkedFolders[$0] }.first
    }
}
