import MediaModel

extension Placeholder {
    /// The id must be unique in the page.
    func svg(id: String) -> String {
        var svg = Markup(capacity: 384)
        svg += #"<svg class="placeholder" aria-hidden="true">"#
        svg.append(gradientOf: self, id: id)
        svg += ##"<rect width="100%" height="100%" fill="url(#"##
        svg += id
        svg += #")"/></svg>"#
        return svg.text
    }
}
