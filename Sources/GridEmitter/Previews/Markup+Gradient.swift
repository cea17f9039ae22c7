import MediaModel

extension Markup {
    mutating func append(gradientOf placeholder: Placeholder, id: String) {
        self += #"<linearGradient id=""#
        self += id
        self += #"" x2="0" y2="1">"#
        for (strip, colour) in placeholder.colours.enumerated() {
            // Each colour is in the middle of its strip.
            self += #"<stop offset=""#
            self += strip == 0 ? "0.13" : strip == 1 ? "0.38" : strip == 2 ? "0.63" : "0.88"
            self += ##"" stop-color="#"##
            append(hex: colour)
            self += #""/>"#
        }
        self += "</linearGradient>"
    }
}
