import MediaModel

/// What one source says of an item: a manifest, a sidecar, an adapter, or the file itself.
typealias WrittenFields = FieldSet<WrittenValue>

/// A field's value before its paths have been followed through the gate.
enum WrittenValue: Sendable {
    case ready(FieldValue)
    /// Written as `""`, which blanks what later sources say.
    case blank
    case tagNames([String])
    /// By the name of the site's own field. An empty list blanks what later sources say.
    case own([String: [String]])
    /// Only `LocationPrivacy` turns it into something that is published.
    case exactPosition(Position)
    indirect case markdown(Reference)
    indirect case link(Reference)
    case files([Reference])
    /// One file's name, or else several names with separators between them.
    indirect case fileOrFiles(Reference)

    var ready: FieldValue? { if case .ready(let value) = self { value } else { nil } }

    var names: [String] { if case .tagNames(let names) = self { names } else { [] } }
    var ownTexts: [String: [String]] { if case .own(let texts) = self { texts } else { [:] } }

    /// The files that it names. One text is several names, unless all of it names a file.
    func fileNames(in tree: SourceTree) -> [Reference] {
        switch self {
        case .files(let names):
            return names
        case .fileOrFiles(let text):
            if case .file = tree.lookUp(text.text, from: text.folder) { return [text] }
            let names = text.text.parts(between: ";|\n").map(\.trimmed).flatMap { part -> [String] in
                if case .file = tree.lookUp(part, from: text.folder) { [part] } else { part.parts(between: ",") }
            }
            return names.map(\.trimmed).filter { !$0.isEmpty }.map {
                Reference(text: $0, location: text.location, folder: text.folder)
            }
        default:
            return []
        }
    }

    /// Whether it keeps something from being published, and says nothing itself.
    var isBlank: Bool {
        switch self {
        case .blank: true
        case .tagNames(let names): names.isEmpty
        default: false
        }
    }
}

extension WrittenFields {
    /// Reads the keys of an item, each by its shape in the table of `ItemField`.
    ///
    /// With `filtersByRating`, a rating decides what is published, so one that cannot be read is an error.
    init(_ fields: Fields, keys: ItemKeys, in folder: Listing, filtersByRating: Bool) {
        self.init()
        var own: [String: [String]] = [:]
        for written in fields.all where !written.node.isNull {
            if let field = keys.own.first(where: { $0.name == written.name }) {
                let parts = field.isList ? written.separatedNames : written.elements
                own[field.name] = parts.compactMap(\.tolerant.text)
            } else if let field = ItemField(writtenAs: written.name), let shape = field.shape, keys.reads(field) {
                let isNew = [.people, .place, .position, .deepZoom].contains(field)
                self[field] = (isNew ? written.tolerant : written).value(
                    shape, in: folder, filtersByRating: filtersByRating)
            }
        }
        if !own.isEmpty { self[.fields] = .own(own) }
    }

    var tagNames: [String] { self[.tags]?.names ?? [] }

    /// The fields that keep something from being published, with none of the words.
    var blanks: WrittenFields {
        var blanks = compactMapValues { $0.isBlank ? WrittenValue.blank : nil }
        // A date is text only where it says that there is none.
        if self[.date]?.ready?.text != nil { blanks[.date] = .blank }
        if let own = self[.fields]?.ownTexts.filter(\.value.isEmpty), !own.isEmpty { blanks[.fields] = .own(own) }
        return blanks
    }

    /// The one merge: field by field, this set's own value, or else the other's.
    func falling(backOn other: WrittenFields) -> WrittenFields {
        var merged = other
        for (field, value) in entries { merged[field] = value }
        if let own = self[.fields]?.ownTexts, let others = other[.fields]?.ownTexts {
            merged[.fields] = .own(others.merging(own) { _, own in own })
        }
        return merged
    }
}

extension Field {
    fileprivate func value(_ shape: ItemField.Shape, in folder: Listing, filtersByRating: Bool) -> WrittenValue? {
        switch shape {
        case .text: text.map { .ready(.text($0)) } ?? .blank
        case .line: text.map { .ready(.text($0.onOneLine)) }
        case .markdown: reference(from: folder).map { .markdown($0) } ?? .blank
        case .link: reference(from: folder).map { .link($0) }
        case .files: files(in: folder)
        case .tags: .tagNames(tags)
        case .date: itemDate.map { .ready($0) }
        // A position that cannot be read may have been meant to take the place of the file's.
        case .position: position.map { .exactPosition($0) } ?? .blank
        case .focus: focus.map { .ready(.focus($0)) }
        case .flag: flag.map { .ready(.flag($0)) }
        case .integer(let range): integer(in: range).map { .ready(.integer($0)) }
        case .rating: (filtersByRating ? self : tolerant).rating.map { .ready(.integer($0)) }
        case .params: itemParams.map { .ready(.params($0)) }
        }
    }

    private func files(in folder: Listing) -> WrittenValue {
        guard node.text != nil else { return .files(elements.compactMap { $0.reference(from: folder) }) }
        return reference(from: folder).map { .fileOrFiles($0) } ?? .files([])
    }

    private var itemParams: [String: Param]? {
        let params = tolerant.params
        return params.isEmpty ? nil : params
    }
}
