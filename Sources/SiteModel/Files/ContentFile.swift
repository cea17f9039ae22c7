import MediaModel

/// A file of the site, and what the load has learnt about it so far.
final class ContentFile {
    unowned let folder: ContentFolder
    /// As on the disk.
    let name: String
    /// In lower case, as is the extension.
    let stem: String
    let fileExtension: String
    let kind: FileKind
    var linkTarget: String?

    private(set) var hiding: Hiding?
    /// What its Markdown sidecars say.
    var sidecar: ItemDescription?
    var xmpSidecar: ContentFile?
    /// Set once it has been probed, if it can be published.
    var media: MediaSource?
    var wasProbed = false
    /// For a Markdown file, the page that it became.
    var address: Address?
    /// False for a file that the summary should count as skipped.
    var isUsed = false

    init(name: String, in folder: ContentFolder) {
        self.folder = folder
        self.name = name
        (stem, fileExtension) = splitExtension(of: name.folded)
        kind = FileKind(stem: stem, extension: fileExtension)
    }

    var path: String { folder.path + "/" + name }
    var realPath: String { linkTarget ?? folder.realPath + "/" + name }
    var displayPath: String { folder.displayPrefix + name }
    var location: SourceLocation { SourceLocation(file: displayPath) }
    var effectiveHiding: Hiding? { folder.effectiveHiding ?? hiding }

    /// The other halves of what may be a Live Photo.
    var twins: [ContentFile] {
        guard folder.hasVideos, isLiveStill || isLiveMotion else { return [] }
        return folder.files(withStem: stem).filter { isLiveStill ? $0.isLiveMotion : $0.isLiveStill }
    }

    private var isLiveStill: Bool { ["heic", "heif", "jpg", "jpeg"].contains(fileExtension) }
    private var isLiveMotion: Bool { fileExtension == "mov" || fileExtension == "mp4" }

    /// Hides this file alone. A reason that makes exceptions gives way to a later one.
    func mark(_ reason: Hiding) {
        if hiding == .ignored || hiding?.allowsCover ?? true { hiding = reason }
    }

    /// Hides this file with its Live Photo twin, its RAW file and its sidecars.
    func hide(_ reason: Hiding) {
        mark(reason)
        guard kind.isMedia else { return }
        for twin in twins { twin.mark(reason) }
        for companion in folder.files(withStem: stem) + folder.files(withStem: name.folded)
        where [.raw, .xmp, .markdown].contains(companion.kind) && !companion.isIndex {
            companion.mark(reason)
        }
    }

    /// `index.md` or `_index.md`, perhaps with Hugo's language code: `index.de.md`.
    var isIndex: Bool {
        guard kind == .markdown else { return false }
        let (base, language) = splitExtension(of: stem)
        return (base == "index" || base == "_index")
            && (language.isEmpty || (2...3).contains(language.prefix { $0 != "-" }.count))
            && !FileKind(stem: base, extension: language).isMedia
    }
}
