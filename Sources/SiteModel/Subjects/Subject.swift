/// Something in the site folder that could be online, with all that holds it back. An upload compares these with the
/// ones of the last upload.
package struct Subject: Sendable {
    /// Upload records keep these numbers, so none may change.
    package enum Kind: UInt64, Sendable {
        case album, page, text
        /// It is a picture or a video of the content.
        case picture
        case staticPicture
    }

    /// This is what it is known by once it has been renamed.
    package enum Content: Sendable {
        /// The path is absolute.
        case file(String)
        case text(String)
    }

    /// One place where it is online.
    package struct Showing: Sendable {
        package var address: Address
        /// These are the restrictions that this place keeps to, whether or not anyone asks for them.
        package var respects: Restrictions
        /// A picture that is an item there has renditions, whose names start with this.
        package var contentHash: String?
    }

    package var kind: Kind
    /// It counts from the top of the content, and is unique among the subjects of one kind.
    package var path: String
    /// This is a file's name, a page's title, or the text of a tile.
    package var name: String
    package var location: SourceLocation
    package var content: Content?
    /// Of something that is not online, these include the ones that it would have there.
    package var restrictions: Restrictions = []
    /// Its own album comes first.
    package var showings: [Showing] = []
    /// A picture that cannot be read, or that lies in a recycle bin, has gone.
    package var isGone = false
    /// These are the warnings about the keys that apply to a page and that gridsite does not know.
    package var unknownKeys: [Diagnostic] = []

    package var isOnline: Bool { !showings.isEmpty }
    package var isPage: Bool { kind == .album || kind == .page }
    package var isPicture: Bool { kind == .picture || kind == .staticPicture }

    /// Every place where it is online keeps to these.
    package var respected: Restrictions {
        showings.reduce(showings.first?.respects ?? []) { $0.intersection($1.respects) }
    }
}
