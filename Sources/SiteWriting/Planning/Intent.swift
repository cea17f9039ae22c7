import SiteModel

/// What an owner wants. It names albums and items, and the planner finds the files.
package enum Intent: Sendable {
    /// Null removes what is written for the items. An empty text or list also keeps back what the photo says.
    case setField(String, to: Value, of: [ItemName], in: AlbumName)
    /// Puts the items before another, or at the end. With `switchesSort`, an album that sorts otherwise stops doing so.
    case move([ItemName], in: AlbumName, before: ItemName?, section: Value? = nil, switchesSort: Bool = false)
    /// Lists files in the manifest. No other intent publishes what was passed over or left out.
    case list([ItemName], in: AlbumName)
    /// Makes the first item an object, and the others its views, in this order. To free a view, remove its `parent`.
    case group([ItemName], in: AlbumName)
    case setKeys([Setting], of: PageName)
    case setBody(String, of: PageName)
    /// The language goes by its code. An empty text removes the translation, and never the original.
    case translate(TextName, into: String, as: String)
    case addAlbum(title: String, in: AlbumName, settings: [Setting] = [])
    case addPage(title: String, in: AlbumName, settings: [Setting] = [])
    /// Copies the temporary file beside the page's own, or into the folders `below` that.
    case addFile(named: String, to: PageName, below: [String] = [], temporaryFile: String)
    /// Accepts, changes or rejects what `suggestions.tsv` has under a picture's key.
    case revise(Suggestion.Revision, ofRow: String)

    /// The page whose files it changes. Adding changes none that its owner could have seen, and a revision none at all.
    var page: PageName? {
        switch self {
        case .setField(_, _, _, let album), .move(_, let album, _, _, _), .list(_, let album), .group(_, let album):
            .album(album)
        case .setKeys(_, let page), .setBody(_, let page): page
        case .translate(.ofItems(_, _, _, let album), _, _): .album(album)
        case .translate(.ofPage(_, _, let page), _, _): page
        case .addAlbum, .addPage, .addFile, .revise: nil
        }
    }
}

/// A text, by its key. `name` is its original where the key has several texts, or where many items share it.
package enum TextName: Sendable {
    case ofItems(String, name: String? = nil, [ItemName], in: AlbumName)
    case ofPage(String, name: String? = nil, PageName)
}
