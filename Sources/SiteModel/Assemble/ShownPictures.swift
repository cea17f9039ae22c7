/// Makes the pictures of covers and texts, once the items are known.
struct ShownPictures: Sendable {
    private let describer: FileDescriber
    /// What manifests say of each file, so that its focus and its credit hold wherever it is shown.
    private let listed: Lazy<[ListedFile: (fields: WrittenFields?, audience: Audience)]>

    /// The page of each file that has one, or whose object has.
    private let pages: Lazy<[ListedFile: [(address: Address, audience: Audience)]]>

    init(describer: FileDescriber, albums: [AlbumOutline]) {
        self.describer = describer
        pages = Lazy {
            var pages: [ListedFile: [(address: Address, audience: Audience)]] = [:]
            for album in albums {
                for draft in album.sections.flatMap(\.items) {
                    guard let address = draft.slug.map({ album.page.address.appending($0) }) else { continue }
                    for file in Set(draft.withViews.compactMap(\.file?.file)) {
                        pages[file, default: []].append((address, album.page.audience))
                    }
                }
            }
            return pages
        }
        listed = Lazy {
            var listed: [ListedFile: (fields: WrittenFields?, audience: Audience)] = [:]
            for album in albums where album.facts.manifest != nil {
                for draft in album.sections.flatMap(\.items) where draft.listedAt != nil {
                    guard let file = draft.file?.file, file.folder == album.facts.folder || listed[file] == nil else {
                        continue
                    }
                    // What a locked album says of a picture from outside is locked too.
                    guard describer.gate.locks.of(file.folder) == album.page.audience.lock else { continue }
                    listed[file] = (draft.listedFields, album.page.audience)
                }
            }
            return listed
        }
    }

    /// Nil if the file is left out, which is reported.
    func cover(_ file: ClearedFile, shownIn album: Listing) -> Cover? {
        guard let described = describer.picture(file, listed: listed.value[file.file]?.fields, shownIn: album) else {
            return nil
        }
        return Cover(picture: described.picture, focus: described.fields[.focus]?.ready?.focus ?? Focus())
    }

    func picture(_ file: ClearedFile, shownIn album: Listing) -> Picture? { cover(file, shownIn: album)?.picture }

    /// A picture of a story that is no item of the story's album. It brings its words along, unless they are from a
    /// place that the story's audience may not find.
    func guest(_ file: ClearedFile, shownIn album: Listing, to audience: Audience) -> ItemDraft? {
        let listing = listed.value[file.file]
        guard let described = describer.picture(file, listed: listing?.fields, shownIn: album) else { return nil }
        let sources = [describer.gate.audiences.of(file.file.folder), listing?.audience ?? .everyone]
        let mayShowWords = sources.allSatisfy(audience.mayFind)
        var fields = described.fields.filter { mayShowWords ? $0.field.follows.contains(.story) : $0.field == .focus }
        let name = file.file.name.composed
        fields[.file] = .ready(.text(name))
        let page = pages.value[file.file]?.first { audience.mayFind($0.audience) }
        fields[.about] = page.map { .ready(.link(.page($0.address, fragment: nil))) }
        return ItemDraft(id: name, content: .media(described.picture), file: file, fields: fields, isGuest: true)
    }
}
