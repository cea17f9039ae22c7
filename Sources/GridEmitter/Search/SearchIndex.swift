import SiteModel

/// The `Index` of scripts/search/parts.js. Its files are scripts, because from disk a page can load nothing else.
///
/// The entries are numbered, pages first. A small site's index is one file, and a large one's is in
/// `SearchParts`. Making the list of documents reads no text, so a preview does not wait for the index.
final class SearchIndex: Sendable {
    static let path = SiteContext.searchAddress.folder + "index.js"
    private static let mostItemsInOneFile = 1000

    let site: SiteContext
    let pages: [PageEntry]
    let items: [ItemEntry]
    let filters: [SearchFilter]
    let links: Links

    init(of site: SiteContext) {
        self.site = site
        pages = PageEntry.all(in: site.plan)
        items = ItemEntry.all(in: site.plan)
        filters = SearchFilter.all(in: site.plan)
        links = Links(settings: site.settings)
    }

    var documents: [Document] {
        items.count <= Self.mostItemsInOneFile ? [whole] : SearchParts(of: self).documents
    }

    /// The file that a search fetches first, with these fields beside those that it always has.
    func front(_ fields: @escaping @Sendable (inout JSONWriter) -> Void) -> Document {
        var front = Document(path: Self.path, audience: site.audience, fingerprint: fingerprint) { [self] in
            var json = JSONWriter()
            json.object { json in
                let linked = items.indices.filter { items[$0].isLink }.map { Int32(pages.count + $0) }
                json.field("pageCount") { $0.write(pages.count) }
                json.field("count") { $0.write(pages.count + items.count) }
                json.field("links", encoded(ascending: linked))
                json.field("filterNames") { $0.write(row: filters.map(\.name)) }
                fields(&json)
            }
            return json.script(setting: "index")
        }
        front.takesAllCores = true
        return front
    }

    /// An item's own does not say which other albums list its picture.
    var fingerprint: Fingerprint { Fingerprint(site.wholeSiteFingerprint, items.map(\.fingerprint)) }

    func write(_ filter: SearchFilter, to json: inout JSONWriter) {
        filter.write(of: items, from: pages.count, words: site.words, to: &json)
    }

    private var whole: Document {
        front { [self] json in
            json.field("pages") { write(withWords: pages, to: &$0) }
            json.field("items") { write(withWords: items, to: &$0) }
            json.field("filters") { json in
                json.array { json in for filter in filters { write(filter, to: &json) } }
            }
        }
    }

    private func write(withWords entries: [some SearchEntry], to json: inout JSONWriter) {
        json.objects(entries) { json, entry in
            entry.writeRecord(to: &json, words: site.words, links: links)
            json.field("words", entry.text(site.words))
        }
    }
}

extension JSONWriter {
    /// In the one form that scripts/page/site.js can also run behind a lock.
    func script(setting name: String) -> [UInt8] { Array("gridsite.\(name) = ".utf8) + bytes + ";\n".utf8 }
}
