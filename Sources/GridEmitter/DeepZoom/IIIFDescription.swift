import SiteModel

/// What a manifest says of an album or an item, in one language.
struct IIIFDescription {
    /// Some texts, which are left out where they are not translated. A viewer then shows the original.
    struct Texts {
        var all: [String]
        var isUntranslated = false

        init(_ text: String?, language: Language? = nil) {
            all = [text].compactMap { $0 }.filter { !$0.isEmpty }
            isUntranslated = language != nil
        }

        init(_ tags: [Tag]) {
            all = tags.map(\.name)
            isUntranslated = tags.language != nil
        }
    }

    typealias Row = (label: Texts, values: Texts)

    let words: Words
    let label: Texts
    let summary: Texts
    /// Every language has the same ones. One without values is left out.
    let rows: [Row]
    let copyright: Texts
    let license: String?

    /// A licence that `rights` cannot name becomes a row.
    fileprivate var rowsWithLicence: [Row] {
        let other = license.flatMap(rightsIdentifier) == nil ? license : nil
        return rows + [(Texts(words.text("license")), Texts(other))]
    }
}

/// The same description in each language, the site's own first.
extension [IIIFDescription] {
    func writeLabel(to json: inout JSONWriter) { write("label", to: &json, isLiteral: false) { $0.label } }

    func write(to json: inout JSONWriter) {
        writeLabel(to: &json)
        if !self[0].summary.all.isEmpty { write("summary", to: &json) { $0.summary } }
        let rows = self[0].rowsWithLicence
        let filled = rows.indices.filter { !rows[$0].values.all.isEmpty }
        if !filled.isEmpty {
            json.field("metadata") { json in
                json.objects(filled) { json, index in write(to: &json) { $0.rowsWithLicence[index] } }
            }
        }
        if !self[0].copyright.all.isEmpty {
            json.field("requiredStatement") { json in
                json.object { json in write(to: &json) { (.init($0.words.text("copyright")), $0.copyright) } }
            }
        }
        json.field("rights", self[0].license.flatMap(rightsIdentifier))
    }

    private func write(to json: inout JSONWriter, row: (IIIFDescription) -> IIIFDescription.Row) {
        write("label", to: &json, isLiteral: false) { row($0).label }
        write("value", to: &json) { row($0).values }
    }

    private func write(
        _ name: String, to json: inout JSONWriter, isLiteral: Bool = true,
        texts: (IIIFDescription) -> IIIFDescription.Texts
    ) {
        json.field(name) { json in
            json.object { json in
                for description in self {
                    let said = texts(description)
                    guard !said.isUntranslated, !said.all.isEmpty else { continue }
                    json.field(description.words.language) {
                        $0.write(row: isLiteral ? said.all.map(literal) : said.all)
                    }
                }
            }
        }
    }

    /// Viewers read a value or a summary as HTML if it looks like that. So such a text is given as HTML that shows it.
    private func literal(_ text: String) -> String {
        text.utf8.contains(UInt8(ascii: "<")) ? "<span>\(escapedForHTML(text))</span>" : text
    }
}
