import MediaModel

/// One tile, with every source of its fields merged.
package struct Item: Sendable {
    package enum Content: Sendable {
        /// A picture or a video.
        case media(MediaSource)
        case text(String)
    }

    /// Unique in its album.
    package var id: String
    package var content: Content
    /// Its entry in the manifest, or else its file.
    package var location: SourceLocation
    /// In NFC; nil for a tile of text.
    package var fileName: String?
    package var title: String?
    package var alt: String?
    package var caption: RichText?
    package var tags: [Tag] = []
    package var date: CalendarDate?
    package var camera: String?
    package var exposure: String?
    package var credit: String?
    /// Where the tile goes instead of opening the viewer.
    package var link: LinkTarget?
    package var focus = Focus()
    /// With `images.originals`, the item's own file comes first.
    package var downloads: [Attachment] = []
    /// Consecutive items with the same value make a row of a table.
    package var row: Int?
    package var span = 1
    package var isSelected = false

    package var source: MediaSource? {
        if case .media(let source) = content { source } else { nil }
    }
}

/// The point that a crop keeps in view, as shares of the picture's width and height.
package struct Focus: Hashable, Sendable {
    package var x = 0.5
    package var y = 0.5
}

/// A file that is published untouched.
package struct Attachment: Hashable, Sendable {
    /// Absolute.
    package var path: String
    /// From the site folder, for diagnostics.
    package var displayPath: String
    /// In NFC.
    package var fileName: String
    package var facts: FileFacts
}
