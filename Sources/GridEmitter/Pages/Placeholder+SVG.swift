import MediaModel

extension Placeholder {
    /// The id must be unique in the page.
    func svg(id: String) -> String {
        var svg = #"<svg class="placeholder" aria-hidden="true">"#
        svg += gradient(id: id)
        svg += ##"<rect width="100%" height="100%" fill="url(#"##
        svg += id
        svg += #")"/></svg>"#
        return svg
    }
}
