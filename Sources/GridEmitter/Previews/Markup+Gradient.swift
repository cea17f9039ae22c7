import MediaModel

extension Markup {
    mutating func append(gradientOf placeholder: Placeholder, id: String) {
        self += #"<linearGradient id=""#
        self += id
        self += #"" x2="0" y2="1">"#
        // Each colour is in the middle of its strip.
        for (offset, colour) in zip(["0.13", "0.38", "0.63", "0.88"], placeholder.colours) {
            self += #"<stop offset=""#
            self += offset
            self += ##"" stop-color="#"##
            append(hex: colour)
            self += #""/>"#
        }
        self += "</linearGradient>"
    }
}
