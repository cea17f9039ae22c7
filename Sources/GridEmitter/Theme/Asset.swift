import SiteModel

/// A script or stylesheet. Its name changes with its content, so a browser may keep it for ever.
struct Asset: Sendable {
    let path: String
    let text: String

    init(_ stem: String, _ fileExtension: String, text: String) {
        self.text = text
        path = "assets/\(stem)-\(shortHash(text.utf8)).\(fileExtension)"
    }

    var document: Document { Document(path: path, text: text) }
}
