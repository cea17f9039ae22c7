/// A kind of file that is opened only where a manifest names it.
package enum AssetKind: String, CaseIterable, Sendable {
    case document, sound
}

/// What can be known of a document or a recording without rendering it.
package struct AssetFacts: Hashable, Sendable {
    /// Each page of a document, as a picture of its own; or the one recording. Never empty.
    package var parts: [MediaFacts]
    /// The words of a document's text, each once, with spaces between them.
    package var words: String

    package init(parts: [MediaFacts], words: String = "") {
        self.parts = parts
        self.words = words
    }
}
