import SiteModel

/// A text as HTML, with a link for each web address in it. Nil if it has none.
///
/// A bracket or a full stop after an address is no part of it. scripts/objects/describing.js finds the same.
func htmlWithLinks(in text: String) -> String? {
    guard text.contains("://") else { return nil }
    let address = #/https?://(?:[^\s<>"'()]|\([^\s<>"'()]*\))*(?:[^\s<>"'().,;:!?]|\([^\s<>"'()]*\))/#
    var html = ""
    var start = text.startIndex
    for match in text.matches(of: address) {
        let link = escapedForHTML(String(match.output))
        html += escapedForHTML(String(text[start..<match.range.lowerBound])) + "<a href=\"\(link)\">\(link)</a>"
        start = match.range.upperBound
    }
    return html.isEmpty ? nil : html + escapedForHTML(String(text[start...]))
}
