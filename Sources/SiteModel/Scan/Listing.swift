/// What one folder held when it was scanned, less junk. It never changes.
///
/// Listings are compared by identity. A later scan keeps the same object for a folder that has not
/// changed, so whatever was worked out from it can be kept too.
final class Listing: Sendable, Hashable {
    struct Contents: Equatable, Sendable {
        /// In natural order, as are the sub-folders.
        var entries: [FileEntry] = []
        var subfolders: [FolderPlace] = []
        /// The names of all its symbolic links, followed or not.
        var links: [String] = []
        /// The names of the files that start with a dot, unless they are ignored. They are only searched for wishes.
        var dotFiles: [String] = []
        /// The positions of the `ignore` rules that matched something here.
        var matchedRules = Set<Int>()
        var diagnostics: [Diagnostic] = []
        /// True for an output or cache folder, which is no part of the site.
        var isOurs = false
        /// For a library or a bin, and for all below one.
        var passedOver: PassedOver?
        /// Those whose codes in a name make a file a translation.
        var languages = Languages()
    }

    let place: FolderPlace
    let contents: Contents
    let hasVideos: Bool
    let texts: FolderTexts
    private let positionsByStem: Lazy<[String: [Int]]>
    private let motionsByStem: Lazy<[String: [Int]]>

    init(_ contents: Contents, at place: FolderPlace, texts: FolderTexts = FolderTexts()) {
        self.texts = texts
        self.place = place
        self.contents = contents
        let entries = contents.entries
        hasVideos = entries.contains { $0.kind == .video }
        positionsByStem = Lazy { Dictionary(grouping: entries.indices) { entries[$0].stem } }
        motionsByStem = Lazy {
            entries.indices.reduce(into: [:]) { motions, position in
                for stem in entries[position].stemsOfLiveStill { motions[stem, default: []].append(position) }
            }
        }
    }

    /// False for a folder that can be no album, whatever its files say.
    var isShown: Bool { !place.isIgnored && contents.passedOver == nil }

    var files: [ListedFile] {
        contents.entries.indices.map { ListedFile(folder: self, position: $0) }
    }

    func files(where isWanted: (FileEntry) -> Bool) -> [ListedFile] {
        let positions = contents.entries.indices.filter { isWanted(contents.entries[$0]) }
        return positions.map { ListedFile(folder: self, position: $0) }
    }

    /// The stem is in lower case.
    func files(withStem stem: String) -> [ListedFile] {
        positionsByStem.value[stem, default: []].map { ListedFile(folder: self, position: $0) }
    }

    func motions(ofStillWithStem stem: String) -> [ListedFile] {
        motionsByStem.value[stem, default: []].map { ListedFile(folder: self, position: $0) }
    }

    /// The file of exactly that name, or else those that differ from it in case alone.
    func files(named name: String) -> [ListedFile] {
        let (stem, suffix) = splitExtension(of: name.folded)
        let alike = files(withStem: stem).filter { $0.fileExtension == suffix }
        guard let exact = alike.first(where: { $0.name.utf8.elementsEqual(name.utf8) }) else {
            return alike
        }
        return [exact]
    }

    /// "did you mean …?", for a name with a slip in it, or without its extension or with another.
    func suggestion(for name: String, reporter: Reporter) -> String? {
        let stems = [name.folded, splitExtension(of: name.folded).stem]
        if let file = stems.flatMap(files(withStem:)).first(where: \.kind.isMedia) {
            return "did you mean \(quoted(file.name))?"
        }
        return reporter.suggestion(for: name, among: names)
    }

    /// Of its files, and then of its sub-folders.
    var names: [String] {
        contents.entries.map(\.name) + contents.subfolders.compactMap(\.names.last)
    }

    static func == (first: Listing, second: Listing) -> Bool { first === second }

    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// One file of a listing.
struct FileEntry: Equatable, Sendable {
    /// As on the disk.
    let name: String
    /// In lower case, as is the extension.
    let stem: String
    let fileExtension: String
    let kind: FileKind
    /// The real path that it leads to, if it is a symbolic link.
    var linkTarget: String?
    /// Whether `ignore` matches this very file.
    var isIgnored = false

    init(name: String) {
        self.name = name
        (stem, fileExtension) = splitExtension(of: name.folded)
        kind = FileKind(stem: stem, extension: fileExtension)
    }
}
