import MediaModel

/// The fields that an item can have.
///
/// Its table decides how each is read, where it follows its picture, and who is told of it. Merging, fingerprints,
/// templates and scripts all go by that, so a new field is a case and a row.
package enum ItemField: Int, CaseIterable, Sendable {
    case title, caption, link, date, camera, exposure, credit, copyright, license, file, tags, downloads
    case people, place, fields
    /// The page of the object that a picture of a story shows.
    case about
    case alt, section, rating, params
    case id, focus, row, span, selected, weight, position, deepZoom
    /// Its rating, whether or not that is published.
    case stars
    case creator, placeWithState
    /// These make an object of an entry. `WrittenObject` has them.
    case views, parent, document, audio, poster, subtitles, transcript
    /// These come from `suggestions.tsv`. The words have a line each.
    case suggestedWords, suggestedSentence, suggestedSearchText, refusesSuggestions
    /// Only a site with several languages has these: the words of a tile of text, and what the item's tags, people,
    /// place and values are in other languages.
    case tileText, phrases
    /// In a translated item, the words that it has in the site's own language, by which search finds it too.
    case originalWords

    private var row: Row {
        switch self {
        case .title: Row("title", .text, .everyone, follows: .picture, file: .text(.title, if: .title))
        case .caption: Row("caption", .markdown, .everyone, follows: .picture, file: .text(.caption, if: .caption))
        case .link: Row("link", .link, .everyone)
        case .date: Row("date", .date, .everyone, follows: [.picture, .listing], file: .other(if: .date))
        case .camera: Row("camera", nil, .everyone, follows: .picture, file: .text(.camera, if: .camera))
        case .exposure: Row("exposure", nil, .everyone, follows: .picture, file: .text(.exposure, if: .camera))
        case .credit: Row("credit", .text, .everyone, follows: .picture, file: .text(.credit, if: .credit))
        case .copyright:
            Row(
                "copyright", .text, .everyone, follows: [.picture, .listing], file: .text(.copyright, if: .credit),
                key: .yielding, column: .onRequest)
        case .license:
            Row(
                "license", .webAddress, .everyone, follows: [.picture, .listing], file: .text(.license, if: .credit),
                key: .yielding)
        case .file: Row("file", nil, .everyone)
        case .tags: Row("tags", .tags, .everyone, follows: [.query, .copy], file: .other(if: .tags))
        case .downloads: Row("downloads", .files, .everyone)
        case .people: Row("people", .tags, .everyone, follows: .subject, file: .other(if: .people), key: .later)
        case .place: Row("place", .text, .everyone, follows: .subject, file: .text(.place, if: .place), key: .later)
        case .fields: Row("fields", nil, .everyone, follows: .picture)
        case .about: Row("about", nil, .everyone, follows: [])
        case .alt: Row("alt", .text, .templates, follows: .picture, file: .text(.alt, if: .alt))
        case .section: Row("section", .line, .templates, follows: [])
        case .rating: Row("rating", .rating, .templates, follows: [.query, .copy], key: .later, column: .onRequest)
        case .params: Row("params", .params, .templates, key: .later, column: .never)
        case .id: Row("id", .line, .nobody)
        case .focus: Row("focus", .focus, .nobody, follows: [.query, .story])
        case .row: Row("row", .integer(0...1_000_000), .nobody, follows: [])
        case .span: Row("span", .span, .nobody, follows: [])
        case .selected: Row("selected", .flag, .nobody)
        case .weight: Row("weight", nil, .nobody)
        case .position: Row("position", .position, .nobody, follows: .subject, file: .other(if: .position), key: .later)
        case .deepZoom: Row("deep_zoom", .flag, .nobody, key: .later)
        case .stars: Row("stars", nil, .nobody, follows: [.query, .copy])
        case .suggestedWords: Row("suggested_words", nil, .nobody, follows: .picture)
        case .suggestedSentence: Row("suggested_sentence", nil, .nobody, follows: .picture)
        case .originalWords: Row("original_words", nil, .nobody, follows: .picture)
        case .suggestedSearchText: Row("suggested_search_text", nil, .nobody, follows: .picture)
        case .refusesSuggestions: Row("refuses_suggestions", nil, .nobody, follows: [])
        case .views, .parent, .document, .audio, .poster, .subtitles, .transcript:
            Row("\(self)", .ofObject, .loader, follows: [], key: .yielding, column: .onRequest)
        case .tileText: Row("tile_text", nil, .nobody)
        case .phrases: Row("phrases", nil, .loader, follows: .picture)
        case .creator: Row("creator", nil, .loader, file: .text(.creator, if: .credit))
        case .placeWithState: Row("place_with_state", nil, .loader, file: .text(.placeWithState, if: .place))
        }
    }

    private static let rows = allCases.map(\.row)

    package var name: String { Self.rows[rawValue].name }
    package var reach: Reach { Self.rows[rawValue].reach }
    var shape: Shape? { Self.rows[rawValue].shape }
    var follows: Following { Self.rows[rawValue].follows }
    var recording: Recording? { Self.rows[rawValue].file }
    var key: Key { Self.rows[rawValue].key }
    var column: Column { Self.rows[rawValue].column }

    /// Those that a manifest or a sidecar can give.
    static let written = allCases.filter { $0.shape != nil }

    private static let writtenByName = Dictionary(uniqueKeysWithValues: written.map { ($0.name, $0) })

    init?(writtenAs key: String) {
        guard let field = Self.writtenByName[key] else { return nil }
        self = field
    }
}
