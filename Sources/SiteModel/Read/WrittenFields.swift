import MediaModel

/// What one source says of an item: a manifest, a sidecar, an adapter, or the file itself.
typealias WrittenFields = FieldSet<WrittenValue>

/// A field's value before its paths have been followed through the gate.
enum WrittenValue: Sendable {
    case ready(FieldValue)
    /// Written as `""`, which blanks what later sources say.
    case blank
    case tagNames([String])
    case own([OwnTexts])
    /// Only `LocationPrivacy` turns it into something that is published.
    case exactPosition(Position)
    indirect case markdown(Reference)
    indirect case link(Reference)
    case files([Reference])
    /// One file's name, or else several names with separators between them.
    indirect case fileOrFiles(Reference)
    /// Only its translations are written here, and a later source may give the original.
    indirect case missing(at: SourceLocation)
    case phrases(Phrases)

    var ready: FieldValue? { if case .ready(let value) = self { value } else { nil } }

    var names: [String] { if case .tagNames(let names) = self { names } else { [] } }
    var isMissing: Bool { if case .missing = self { true } else { false } }
    var ownTexts: [OwnTexts] { if case .own(let texts) = self { texts } else { [] } }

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

/// What is written for one of the site's own fields.
struct OwnTexts: Sendable {
    let name: String
    /// An empty list blanks what later sources say.
    var texts: [String]
    var origin: Origin
    var translations: Translations<[String]> = [:]
    /// Set where only translations are written, as in `WrittenValue.missing`.
    var missingAt: SourceLocation?

    var isBlank: Bool { texts.isEmpty && missingAt == nil }
}

extension WrittenFields {
    var tagNames: [String] { self[.tags]?.names ?? [] }

    /// Its tags in all languages, any of which may hide it.
    var keywords: [String] { tagNames + (statement(of: .tags)?.translations.values.flatMap(\.names) ?? []) }

    var phrases: Phrases { if case .phrases(let phrases) = self[.phrases] { phrases } else { Phrases() } }

    /// The statements that keep something from being published, with none of the words.
    var blanks: WrittenFields {
        var blanks: WrittenFields = compactMap { statement in
            // A date is text only where it says that there is none.
            if statement.value.isBlank || (statement.field == .date && statement.value.ready?.text != nil) {
                return .blank
            }
            let own = statement.value.ownTexts.filter(\.isBlank)
            return own.isEmpty ? nil : .own(own)
        }
        // Where someone has named a picture's terms, no others may stand in for them on a copy. Nobody has written
        // such a blank, so it has no origin.
        for right in ItemField.rights where self[right]?.ready != nil { blanks.set(right, to: .blank, from: nil) }
        return blanks
    }

    mutating func fold(in later: WrittenFields, from source: MetadataSource? = nil) {
        fold(in: later, from: source) { first, later in
            guard first.value.isMissing else { return first.value.complete(from: later.value) }
            let translations = first.translations.filled(from: later.translations)
            if !later.value.isMissing { first = later }
            first.translations = translations
        }
    }

    func falling(backOn later: WrittenFields) -> WrittenFields {
        guard !statements.isEmpty else { return later }
        var merged = self
        merged.fold(in: later)
        return merged
    }
}

extension OwnTexts {
    fileprivate func completed(from later: OwnTexts?) -> OwnTexts {
        guard missingAt != nil, var later else { return self }
        later.translations = translations.filled(from: later.translations)
        return later
    }
}

extension WrittenValue {
    /// Each of the site's own fields merges by itself, and a position may have lost its hemispheres.
    fileprivate mutating func complete(from later: WrittenValue) {
        switch (self, later) {
        case (.own(let first), .own(let second)):
            let completed = first.map { own in own.completed(from: second.first { $0.name == own.name }) }
            self = .own(completed + second.filter { own in !first.contains { $0.name == own.name } })
        case (.exactPosition(let first), .exactPosition(let second)):
            self = .exactPosition(first.settled(by: second))
        default: break
        }
    }
}
