import SiteModel

extension Markup {
    mutating func appendBox(x: Double, y: Double, width: Double, height: Double) {
        self += "x=\""
        self += decimal(x, places: 2)
        self += "\" y=\""
        self += decimal(y, places: 2)
        self += "\" width=\""
        self += decimal(width, places: 2)
        self += "\" height=\""
        self += decimal(height, places: 2)
        self += "\""
    }
}

func svgText(_ text: String, x: Double, y: Double, size: Double, _ attributes: String) -> String {
    "<text x=\"\(decimal(x, places: 1))\" y=\"\(decimal(y, places: 1))\" font-size=\"\(decimal(size, places: 1))\" "
        + "\(attributes)>\(escapedForHTML(text))</text>"
}

/// SVG does not clip or wrap a line of text, and the font is the reader's, so its width is estimated.
func shortened(_ text: String, toFit width: Double, size: Double) -> String {
    var used = 0.0
    let kept = text.prefix { character in
        // Three bytes or more are mostly ideographs and emoji, which are as wide as they are tall.
        used += size * (character.utf8.count > 2 ? 1 : 0.55)
        return used <= width
    }
    return kept.endIndex == text.endIndex || text.count == 1 ? text : kept.dropLast() + "…"
}
