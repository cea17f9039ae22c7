/// Text from a file that may name other files: a path, a link or Markdown.
struct Reference: Sendable {
    var text: String
    var location: SourceLocation
    /// What its paths start from.
    var folder: Listing
}

extension Field {
    func reference(from folder: Listing) -> Reference? {
        text.map { Reference(text: $0, location: location, folder: folder) }
    }
}
