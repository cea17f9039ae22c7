/// What a file or its XMP sidecar says about a picture, as plain text. It has no field for a serial number, so none
/// can reach a page.
package struct EmbeddedMetadata: Hashable, Sendable {
    package var texts: [RecordedText: String] = [:]
    /// Some of those in other languages, by language tag in lower case.
    package var translations: [String: [RecordedText: String]] = [:]
    package var tags: [String] = []
    /// When it was taken, as the clock on the spot showed it unless `isDateInUTC`.
    package var date: CalendarDate?
    package var isDateInUTC = false
    /// How far that clock was ahead of UTC, in seconds, if the file says.
    package var zoneOffset: Int?
    /// When the file was made, which stands in where nothing says when the picture was taken.
    package var fileDate: CalendarDate?
    /// Stars, from 0 to 5. A reject has -1.
    package var rating: Int?
    /// Every keyword of every source, with `|` between the levels of a hierarchy. These decide
    /// what `exclude_tags` hides, and are never published.
    package var keywordPaths: [String] = []
    package var faces: Faces?
    package var sphere: Sphere?
    package var people: [String] = []
    /// The keywords that are filed under "People". They are kept from becoming tags, and are never published.
    package var otherNames: [String] = []
    /// Exact, so it is never published as it is.
    package var position: Position?
    /// An editor has saved a crop, and left the pixels as they were.
    package var hasUnappliedCrop = false
    /// Some of its text was not UTF-8.
    package var hasLegacyText = false

    package init() {}

    /// The middle of all the faces that an editor has marked.
    package struct Faces: Hashable, Sendable {
        /// As shares of the width and the height, before any orientation is applied.
        package var centre: SIMD2<Double>
        /// Of the picture that the editor had, if it says and the shapes of the faces agree.
        package var aspect: Double?

        package init(centre: SIMD2<Double>, aspect: Double?) {
            self.centre = centre
            self.aspect = aspect
        }
    }

    /// With its texts in this language in the place of the usual ones.
    package func translated(into language: String) -> EmbeddedMetadata {
        guard !translations.isEmpty else { return self }
        var translated = self
        translated.texts.merge(texts(in: language)) { _, own in own }
        return translated
    }

    /// Those that it has in this language, or else in another form of it: `de` for `de-AT`.
    package func texts(in language: String) -> [RecordedText: String] {
        guard !translations.isEmpty else { return [:] }
        let wanted = language.lowercased()
        let family = wanted.prefix { $0 != "-" }
        let related = translations.keys.filter { $0.prefix { $0 != "-" } == family }.sorted()
        let found = ([wanted] + related).compactMap { translations[$0] }
        return found.reduce([:]) { $0.merging($1) { closer, _ in closer } }
    }
}

/// What an XMP sidecar says.
package struct SidecarFacts: Hashable, Sendable {
    package var metadata: EmbeddedMetadata
    package var orientation: Orientation?
    /// The file ending, in lower case, of the picture that it says it was written for.
    package var intendedEnding: String?

    package init(metadata: EmbeddedMetadata) {
        self.metadata = metadata
    }
}
