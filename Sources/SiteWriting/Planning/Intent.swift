import SiteModel

/// What an owner wants. It names albums and items, and the planner finds the files.
package enum Intent: Sendable {
    /// Null removes what is written for the items. An empty text or list also keeps back what the photo says.
    case setField(String, to: Value, of: [ItemName], in: AlbumName)
    /// Puts the items before another, or at the end. With `switchesSort`, an album that sorts otherwise stops doing so.
    case move([ItemName], in: AlbumName, before: ItemName?, section: Value? = nil, switchesSort: Bool = false)
    /// Lists files in the manifest. No other intent publishes what was passed over or left out.
    case list([ItemName], in: AlbumName)
    case setKeys([Setting], of: PageName)
    case setBody(String, of: PageName)
    case addAlbum(title: String, in: AlbumName, settings: [Setting] = [])
    case addPage(title: String, in: AlbumName, settings: [Setting] = [])
    /// Copies the temporary file beside the page's own, or into the folders `below` that.
    case addFile(named: String, to: PageName, below: [String] = [], temporaryFile: String)
    /// Accepts, changes or rejects what `suggestions.tsv` has under a picture's key.
    case revise(Suggestion.Revision, ofRow: String)

    /// The page whose files it changes. Adding changes none that its owner could have seen, and a revision none at all.
    var page: PageName? {
        switch self {
        case .setField(_, _, _, let album), .move(_, let album, _, _, _), .list(_, let album): .album(album)
        case .setKeys(_, let page), .setBody(_, let page): page
        case .addAlbum, .addPage, .addFile, .revise: nil
        }
    }
}
