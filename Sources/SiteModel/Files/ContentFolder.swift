/// A folder of the site, with everything in it but junk, in natural order.
final class ContentFolder {
    unowned let parent: ContentFolder?
    let name: String
    /// Absolute, as the site folder was given.
    let path: String
    /// With every symbolic link resolved.
    let realPath: String
    /// From the site folder, with a final slash unless it is empty.
    let displayPrefix: String
    var isReachedByLink = false
    var files: [ContentFile] = []
    var folders: [ContentFolder] = []
    var hiding: Hiding?
    /// The album that it became.
    var address: Address?

    private lazy var filesByStem = Dictionary(grouping: files, by: \.stem)
    private lazy var foldersByName = Dictionary(grouping: folders, by: \.name.folded)
    private(set) lazy var hasVideos = files.contains { $0.kind == .video }

    init(name: String, path: String, realPath: String, displayPrefix: String, parent: ContentFolder? = nil) {
        self.parent = parent
        self.name = name
        self.path = path
        self.realPath = realPath
        self.displayPrefix = displayPrefix
    }

    var location: SourceLocation {
        SourceLocation(file: displayPrefix.isEmpty ? "." : String(displayPrefix.dropLast()))
    }
    var effectiveHiding: Hiding? { parent?.effectiveHiding ?? hiding }
    var root: ContentFolder { parent?.root ?? self }
    /// The names of the folders from the root down to this one.
    var names: [String] { parent.map { $0.names + [name] } ?? [] }
    var withDescendants: [ContentFolder] { [self] + folders.flatMap(\.withDescendants) }

    func files(withStem stem: String) -> [ContentFile] { filesByStem[stem] ?? [] }

    /// The file of exactly that name, or else those that differ from it in case alone.
    func files(named name: String) -> [ContentFile] {
        let (stem, suffix) = splitExtension(of: name.folded)
        let alike = files(withStem: stem).filter { $0.fileExtension == suffix }
        guard alike.count > 1 else { return alike }
        return alike.first { $0.name.utf8.elementsEqual(name.utf8) }.map { [$0] } ?? alike
    }

    func folders(named name: String) -> [ContentFolder] {
        let alike = foldersByName[name.folded] ?? []
        return alike.first { $0.name == name }.map { [$0] } ?? alike
    }
}
