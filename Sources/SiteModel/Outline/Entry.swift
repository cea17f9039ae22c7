/// An item before its picture has been looked at.
struct Entry {
    enum Source {
        case file(ContentFile)
        case text(String)
    }

    var source: Source
    /// Nil for a file that no manifest lists.
    var listing: (description: ItemDescription, location: SourceLocation)?

    var file: ContentFile? { if case .file(let file) = source { file } else { nil } }
}
