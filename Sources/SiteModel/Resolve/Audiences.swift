/// Who is meant to find each album and prose page.
struct Audiences: Sendable {
    private var albums: [Listing: Audience] = [:]

    init(of content: ReadContent, aliases: Aliases) {
        let tree = content.tree
        guard tree.listings.contains(where: { content[$0].page.visibility.isUnlisted }) else { return }
        // Linked folders come last, since they take after the folders that they lead to.
        for isLinked in [false, true] {
            for folder in tree.listings where folder.place.isReachedByLink == isLinked {
                let parent = tree.parent(of: folder)
                let headsCircle =
                    content[folder].page.visibility.isUnlisted || entersCircle(folder, from: parent, aliases: aliases)
                let inherited = parent.flatMap { albums[$0] }
                albums[folder] = headsCircle ? Self.ownCircle(of: folder) : inherited
            }
        }
    }

    static func ownCircle(of folder: Listing) -> Audience { .unlisted(circle: folder.place.displayPrefix) }

    func of(_ album: Listing) -> Audience { albums[album] ?? .everyone }

    func of(_ page: PageFacts, in album: Listing) -> Audience {
        page.visibility.isUnlisted ? .unlisted(circle: page.location.file) : of(album)
    }

    /// Whether a symbolic link leads here into an unlisted album that its parent is not in.
    private func entersCircle(_ folder: Listing, from parent: Listing?, aliases: Aliases) -> Bool {
        guard folder.place.isReachedByLink, let parent else { return false }
        func realAudience(_ folder: Listing) -> Audience {
            aliases.realFolder(holding: folder.place.realPath + "/").map(of) ?? .everyone
        }
        let real = realAudience(folder)
        return real.isUnlisted && real != realAudience(parent)
    }
}
