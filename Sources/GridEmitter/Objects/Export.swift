import SiteModel

/// The published fields of the public items, as a table.
struct Export {
    private enum Cell {
        case text(String)
        case list([String])
        case number(Double)
    }

    private static let firstColumns = ["id", "title", "caption", "alt", "date"]
    private static let lastColumns = [
        "tags", "people", "place", "latitude", "longitude", "credit", "copyright", "license", "album", "views", "url",
        "image",
    ]

    /// Only those that some item has.
    private let columns: [String]
    private let rows: [[String: Cell]]

    init(of items: [Item], fields: [OwnField], links: Links) {
        let own = fields.map(\.name)
        let things = items.filter { $0.text == nil || !$0.views.isEmpty }
        let rows = things.map { item in
            // A field of the site's own keeps its name to itself.
            var cells = Self.builtInCells(of: item, links: links).filter { !own.contains($0.key) }
            for value in item.ownValues {
                let names = value.values.map(\.name)
                cells[value.field.name] = value.field.isList ? .list(names) : .text(names.joined(separator: "; "))
            }
            return cells
        }
        self.rows = rows
        columns = (Self.firstColumns + own + Self.lastColumns).distinct.filter { name in
            name == "id" || rows.contains { $0[name] != nil }
        }
    }

    var json: [UInt8] {
        var json = JSONWriter()
        json.objects(rows) { json, row in
            for name in columns {
                switch row[name] {
                case .text(let text): json.field(name, text)
                case .list(let texts): json.field(name) { $0.write(row: texts) }
                case .number(let number): json.field(name) { $0.write(json: Array(decimal(number, places: 6).utf8)) }
                case nil: break
                }
            }
        }
        return json.bytes + "\n".utf8
    }

    /// The mark at its start tells Excel that it is UTF-8.
    var csv: [UInt8] {
        let lines = [columns.map(Self.quoted)] + rows.map { row in columns.map { Self.written(row[$0]) } }
        return Array(("\u{feff}" + lines.map { $0.joined(separator: ",") + "\r\n" }.joined()).utf8)
    }

    private static func written(_ cell: Cell?) -> String {
        switch cell {
        case .text(let text): quoted(text)
        case .list(let texts): quoted(texts.joined(separator: "; "))
        case .number(let number): decimal(number, places: 6)
        case nil: ""
        }
    }

    /// A spreadsheet would run a cell that starts like a formula.
    private static func quoted(_ text: String) -> String {
        let start = text.unicodeScalars.first { !$0.properties.isWhitespace }
        let isLikeFormula = start.map("=+-@＝＋－＠".unicodeScalars.contains) ?? false
        let doubled = text.utf8.flatMap { $0 == UInt8(ascii: "\"") ? [$0, $0] : [$0] }
        return "\"" + (isLikeFormula ? "'" : "") + String(decoding: doubled, as: UTF8.self) + "\""
    }

    private static func builtInCells(of item: Item, links: Links) -> [String: Cell] {
        let texts: [String: String?] = [
            "id": item.id, "title": item.title ?? item.text, "caption": item.caption?.plain, "alt": item.alt,
            "date": item.date.map { $0.inexact?.text ?? $0.isoDay } ?? item.fields[.date]?.text,
            "place": item.whereTaken?.name, "credit": item.fields[.credit]?.text,
            "copyright": item.fields[.copyright]?.text, "license": item.fields[.license]?.text,
            "album": item.place.albumTitle,
            "url": item.address.map { links.page($0) } ?? links.page(item.place.album, fragment: item.id),
            "image": item.picture?.large.stills.last.map { links.file($0.rendition) },
        ]
        var cells: [String: Cell] = texts.compactMapValues { $0.map { .text($0) } }
        if !item.tags.isEmpty { cells["tags"] = .list(item.tags.map(\.name)) }
        if !item.people.isEmpty { cells["people"] = .list(item.people.map(\.name)) }
        cells["latitude"] = item.position.map { .number($0.latitude) }
        cells["longitude"] = item.position.map { .number($0.longitude) }
        if item.views.count > 1 { cells["views"] = .number(Double(item.views.count)) }
        return cells
    }
}

extension SiteContext {
    /// Nothing is public behind the whole site's password.
    var exports: [Document] {
        guard !settings.locks.hasWholeSite else { return [] }
        return settings.exports.map { format in
            Document(path: format.fileName, fingerprint: wholeSiteFingerprint) { [self] in
                let links = absoluteLinks ?? Links(settings: settings)
                let export = Export(of: plan.site.listed.items, fields: settings.archive.fields, links: links)
                return format == .csv ? export.csv : export.json
            }
        }
    }
}
