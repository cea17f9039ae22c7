import MediaModel

/// A file that the scan found. It may be hidden: only the `Gate` says what can be published.
struct ListedFile: Hashable, Sendable {
    let folder: Listing
    /// Among the folder's entries.
    let position: Int

    var name: String { folder.contents.entries[position].name }
    var stem: String { folder.contents.entries[position].stem }
    var fileExtension: String { folder.contents.entries[position].fileExtension }
    var kind: FileKind { folder.contents.entries[position].kind }
    var linkTarget: String? { folder.contents.entries[position].linkTarget }

    var path: String { folder.place.path + "/" + name }
    var realPath: String { linkTarget ?? folder.place.realPath + "/" + name }
    var displayPath: String { folder.place.displayPrefix + name }
    var location: SourceLocation { SourceLocation(file: displayPath) }
    /// From the root of its tree: `fonts/body.woff2`.
    var pathFromRoot: String { (folder.place.names + [name]).joined(separator: "/") }
    var isReachedByLink: Bool { linkTarget != nil || folder.place.isReachedByLink }

    /// An ignored still takes its motion along, but ignoring videos leaves the stills.
    var isIgnored: Bool {
        if folder.place.isIgnored || matchesIgnore { return true }
        return kind == .video && twins.contains(where: \.matchesIgnore)
    }

    /// A RAW file with no picture beside it that stands for it.
    var isLoneRaw: Bool { kind == .raw && rawPartners.isEmpty }

    /// The sidecars and RAW files that are named after a picture, a video or a RAW file.
    var companions: [ListedFile] {
        guard kind.isPictureOrRaw else { return [] }
        let namesakes = [stem, name.folded].flatMap { folder.files(withStem: $0) + folder.filesWithCode(after: $0) }
        return namesakes.filter { $0.kind.isCompanion && !$0.isIndex }
    }

    /// The pictures and videos that a sidecar or a RAW file belongs to.
    ///
    /// `a.jpg.md` is for one file, and `isNamedInFull`. `a.md` is for every picture called `a`.
    var owners: (files: [ListedFile], isNamedInFull: Bool) { owners(where: \.kind.isMedia) }

    /// The same, or else the RAW files that stand for a picture.
    var ownersOrRaws: (files: [ListedFile], isNamedInFull: Bool) {
        let pictures = owners
        return pictures.files.isEmpty ? owners(where: \.isLoneRaw) : pictures
    }

    /// For a sidecar with no owner, the other forms of the picture that it is named after: `a.jpg` for `a.nef.md`,
    /// or `a.nef` for `a.jpg.md` once the JPEG has gone.
    var otherFormsOfOwner: [ListedFile] {
        let stem = subjectStem
        let (inner, ending) = splitExtension(of: stem)
        guard FileKind(stem: inner, extension: ending).isPictureOrRaw else {
            return folder.files(withStem: stem).filter { $0.kind == .raw && !$0.isLoneRaw }
        }
        return folder.files(withStem: inner).filter(\.kind.isPictureOrRaw)
    }

    /// Whether this XMP sidecar's orientation, crop and faces are those of the picture. `a.xmp` beside
    /// a RAW file is about that, and the JPEG beside it may have been turned and cropped already.
    func describesFrame(of picture: ListedFile, saying facts: SidecarFacts) -> Bool {
        if picture.kind == .raw || owners.isNamedInFull { return true }
        if let ending = facts.intendedEnding { return ending.isSameEnding(as: picture.fileExtension) }
        return !folder.files(withStem: stem).contains { $0.kind == .raw }
    }

    /// `index.md` or `_index.md`, perhaps with a language code: `index.de.md`.
    var isIndex: Bool {
        guard kind == .markdown else { return false }
        let (base, language) = splitExtension(of: stem)
        guard base == "index" || base == "_index" else { return false }
        // index.jpg.md is the sidecar of a picture.
        if FileKind(stem: base, extension: language).isMedia { return false }
        return language.isEmpty || (2...3).contains(language.prefix { $0 != "-" }.count)
    }

    func text() throws(Diagnostic) -> SourceText { try folder.texts.text(of: self) }

    /// For a file that is only searched for what it hides, where a bad byte is no reason to give up.
    var roughText: String? {
        guard let bytes = try? Disk.bytes(at: path, file: displayPath) else { return nil }
        return String(String(decoding: bytes, as: UTF8.self).trimmingPrefix("\u{feff}"))
    }

    private var matchesIgnore: Bool { folder.contents.entries[position].isIgnored }

    private func owners(where isOwner: (ListedFile) -> Bool) -> (files: [ListedFile], isNamedInFull: Bool) {
        let named = folder.files(named: subjectName).filter(isOwner)
        guard named.isEmpty else { return (named, true) }
        return (folder.files(withStem: subjectStem).filter(isOwner), false)
    }
}

extension String {
    /// Both are in lower case.
    func isSameEnding(as other: String) -> Bool {
        self == other || [["jpg", "jpeg"], ["tif", "tiff"], ["heic", "heif"]].contains { Set($0) == [self, other] }
    }
}
