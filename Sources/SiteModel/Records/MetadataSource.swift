/// Whatever can describe an item. Of two that have a field, the one that comes first here wins.
package enum MetadataSource: CaseIterable, Sendable {
    /// `a.jpg.en.md`, for its blanks, and for what it translates of the entry in the picture's own folder.
    case translation
    /// The entry of a manifest that lists the item, or the story that shows it.
    case entry
    /// The manifest of the file's own folder, for the fields that follow a listing and for its blanks.
    case homeManifest
    /// `a.jpg.md`, and then `a.md`.
    case markdownSidecar
    /// Hugo's `resources`.
    case pattern
    /// The blanks that are written for any form, copy or listing of the picture.
    case blanks
    case xmpSidecar
    case takeout
    /// The `date` of `all_items`. What a scan says of itself is the day of scanning.
    case albumDate
    /// With its name, which may hold a date.
    case file
    /// The picture that this one is an edit of, with its XMP sidecar.
    case original
    case allItems
    /// The `copyright` and `license` of its album or of the site.
    case albumRights
    /// What a model has said, in `suggestions.tsv`.
    case suggestions
    /// The name of the place at its published position. It is asked last of all, once that position is settled.
    case gazetteer

    /// Whether a program has recorded it, so that the setting `metadata` decides what is let through.
    var isRecorded: Bool { [.xmpSidecar, .takeout, .file, .original].contains(self) }

    /// Whether it is not about this very picture, and only fills what is missing.
    var isDefault: Bool { [.allItems, .albumRights, .gazetteer].contains(self) }

    /// Whether someone has written it for this very picture.
    var isWrittenForItem: Bool { !isRecorded && !isDefault && ![.albumDate, .suggestions].contains(self) }
}
