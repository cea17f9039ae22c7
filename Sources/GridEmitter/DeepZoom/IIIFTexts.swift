import SiteModel

/// Writes what a manifest says in words, each text under the site's language.
struct IIIFTexts {
    typealias Row = (label: String, values: [String])

    let words: Words

    func write(label: String, summary: String?, to json: inout JSONWriter) {
        write("label", [label], to: &json)
        if let summary, !summary.isEmpty { write("summary", [Self.literal(summary)], to: &json) }
    }

    /// A row without values is left out. A licence that `rights` cannot name becomes a row.
    func write(rows: [Row], copyright: String?, license: String?, to json: inout JSONWriter) {
        let known = license.flatMap(rightsIdentifier)
        let other = known == nil ? license : nil
        let all = (rows + [(words.text("license"), [other].compactMap { $0 })]).filter { !$0.values.isEmpty }
        if !all.isEmpty { json.field("metadata") { $0.objects(all) { write($1, to: &$0) } } }
        if let copyright {
            json.field("requiredStatement") { $0.object { write((words.text("copyright"), [copyright]), to: &$0) } }
        }
        json.field("rights", known)
    }

    private func write(_ row: Row, to json: inout JSONWriter) {
        write("label", [row.label], to: &json)
        write("value", row.values.map(Self.literal), to: &json)
    }

    private func write(_ name: String, _ texts: [String], to json: inout JSONWriter) {
        json.field(name) { $0.object { $0.field(words.language) { $0.write(row: texts) } } }
    }

    /// Viewers read a value or a summary as HTML if it looks like that. So such a text is given as HTML that shows it.
    private static func literal(_ text: String) -> String {
        text.utf8.contains(UInt8(ascii: "<")) ? "<span>\(escapedForHTML(text))</span>" : text
    }
}
