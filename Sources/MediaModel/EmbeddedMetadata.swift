/// What a file or its XMP sidecar says about a picture, as plain text. It has no field for a position or a serial
/// number, so neither can reach a page.
package struct EmbeddedMetadata: Hashable, Sendable {
    package var title: String?
    package var caption: String?
    package var alt: String?
    package var tags: [String] = []
    package var date: CalendarDate?
    /// Body and lens: "Canon EOS 7D, EF 50mm f/1.8".
    package var camera: String?
    /// "50 mm, f/1.8, 1/250 s, ISO 100".
    package var exposure: String?
    package var credit: String?
    /// Stars, from 0 to 5. A reject has -1.
    package var rating: Int?
    /// Every keyword of every source, with `|` between the levels of a hierarchy. These decide
    /// what `exclude_tags` hides, and are never published.
    package var keywordPaths: [String] = []

    package init() {}

    /// Field by field, this value's own, or else the other's.
    package func falling(backOn other: EmbeddedMetadata) -> EmbeddedMetadata {
        var merged = self
        merged.title = title ?? other.title
        merged.caption = caption ?? other.caption
        merged.alt = alt ?? other.alt
        merged.tags = tags.isEmpty ? other.tags : tags
        merged.date = date ?? other.date
        merged.camera = camera ?? other.camera
        merged.exposure = exposure ?? other.exposure
        merged.credit = credit ?? other.credit
        merged.rating = rating ?? other.rating
        merged.keywordPaths = keywordPaths
        if !other.keywordPaths.isEmpty {
            let own = Set(keywordPaths)
            merged.keywordPaths += other.keywordPaths.filter { !own.contains($0) }
        }
        return merged
    }
}
