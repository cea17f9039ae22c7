/// What one source says of an item: a manifest, a sidecar, an adapter, or the file itself.
typealias WrittenFields = FieldSet<WrittenValue>

/// A field's value before its paths have been followed through the gate.
enum WrittenValue: Sendable {
    case ready(FieldValue)
    /// Written as `""`, which blanks what later sources say.
    case blank
    case tagNames([String])
    indirect case markdown(Reference)
    indirect case link(Reference)
    case files([Reference])
    /// One file's name, or else several names with separators between them.
    indirect case fileOrFiles(Reference)

    var ready: FieldValue? { if case .ready(let value) = self { value } else { nil } }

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
    init(_ fields: Fields, in folder: Listing, filtersByRating: Bool) {
        self.init()
        for written in fields.all where !written.node.isNull {
            guard let field = ItemField(writtenAs: written.name), let shape = field.shape else { continue }
            self[field] = written.value(shape, in: folder, filtersByRating: filtersByRating)
        }
    }

    var tagNames: [String] {
        if case .tagNames(let names) = self[.tags] { names } else { [] }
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
        case .date: date.map { .ready(.date($0)) }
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
        let refusals = HidingKey.refusals(inParams: self, where: HidingKey.saysToHide)
        file.reporter.add(refusals)
        let params = tolerant.params
        return params.isEmpty ? nil : params
    }
}
