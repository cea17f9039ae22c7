/// Makes the pictures of covers and texts, once the items are known.
struct ShownPictures: Sendable {
    private let describer: FileDescriber
    /// What manifests say of each file, so that its focus and its credit hold wherever it is shown.
    private let listed: Lazy<[ListedFile: WrittenFields]>

    init(describer: FileDescriber, albums: [AlbumOutline]) {
        self.describer = describer
        listed = Lazy {
            var listed: [ListedFile: WrittenFields] = [:]
            for album in albums where album.facts.manifest != nil {
                for draft in album.sections.flatMap(\.items) where draft.listedAt != nil {
                    guard let file = draft.file?.file else { continue }
                    if file.folder == album.facts.folder || listed[file] == nil { listed[file] = draft.listedFields }
                }
            }
            return listed
        }
    }

    /// Nil if the file is left out, which is reported.
    func cover(_ file: ClearedFile, shownIn album: Listing) -> Cover? {
        guard let described = describer.picture(file, listed: listed.value[file.file], shownIn: album) else {
            return nil
        }
        return Cover(picture: described.picture, focus: described.fields[.focus]?.ready?.focus ?? Focus())
    }

    func picture(_ file: ClearedFile, shownIn album: Listing) -> Picture? { cover(file, shownIn: album)?.picture }
}
