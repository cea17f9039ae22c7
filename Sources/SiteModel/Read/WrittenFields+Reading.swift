import GridLayout

extension WrittenFields {
    /// Reads the keys of an item, each by its shape in the table of `ItemField`.
    ///
    /// With `filtersByRating`, a rating decides what is published, so one that cannot be read is an error.
    init(_ fields: Fields, keys: ItemKeys, in folder: Listing, filtersByRating: Bool) {
        self.init()
        var own: [OwnTexts] = []
        for written in fields.all {
            if let field = keys.own.first(where: { $0.name == written.name }) {
                written.warnIfCutAtHash()
                guard !written.node.isNull else { continue }
                own.append(OwnTexts(written, for: field))
            } else if !written.node.isNull, let field = ItemField(writtenAs: written.name), keys.reads(field) {
                let isStrict = field.key == .original || (field == .rating && filtersByRating)
                read(isStrict ? written : written.tolerant, as: field, in: folder)
            }
        }
        if !own.isEmpty { set(.fields, to: .own(own), from: own[0].origin) }
    }

    private mutating func read(_ written: Field, as field: ItemField, in folder: Listing) {
        guard let shape = field.shape else { return }
        guard field.isTranslatable, written.file.languages.areSeveral else {
            return set(field, to: written.value(shape, in: folder), from: written.origin)
        }
        var (value, translations) = written.values(shape, in: folder)
        // A blank in one language holds in all.
        if let blank = translations.values.first(where: \.isBlank) {
            if value?.isBlank == false {
                written.warn(
                    "an empty translation takes the \(field.name) off in all languages",
                    remedy: "leave that language out until it is translated, or empty the original too")
            }
            (value, translations) = (blank, [:])
        }
        if value == nil, !translations.isEmpty { value = .missing(at: written.location) }
        set(field, to: value, from: written.originOfOriginal, translations: translations)
    }
}

extension OwnTexts {
    fileprivate init(_ written: Field, for field: OwnField) {
        let (texts, translations) = written.names { (field.isList ? $0.separatedNames : $0.elements).map(\.tolerant) }
        self.init(name: field.name, texts: [], origin: written.originOfOriginal)
        guard !translations.values.contains(where: \.isEmpty) else { return }
        self.texts = texts ?? []
        self.translations = translations
        if texts == nil { missingAt = written.location }
    }
}

extension Field {
    fileprivate var originOfOriginal: Origin { byLanguage.original?.origin ?? origin }

    fileprivate func values(_ shape: ItemField.Shape, in folder: Listing) -> (WrittenValue?, Translations<WrittenValue>)
    {
        if case .tags = shape {
            let (names, translations) = translatableTags
            return (names.map { .tagNames($0) }, translations.mapValues { .tagNames($0) })
        }
        let (original, translations) = byLanguage
        return (original?.value(shape, in: folder), translations.compactMapValues { $0.translation(shape, in: folder) })
    }

    /// A date's translation is only its wording, such as "c. 1900" for "um 1900".
    private func translation(_ shape: ItemField.Shape, in folder: Listing) -> WrittenValue? {
        guard case .date = shape else { return value(shape, in: folder) }
        return text.map { DateWords.saysNoDate($0) ? .blank : .ready(.text($0.onOneLine)) }
    }

    fileprivate func value(_ shape: ItemField.Shape, in folder: Listing) -> WrittenValue? {
        switch shape {
        case .text: text.map { .ready(.text($0)) } ?? .blank
        case .line: text.map { .ready(.text($0.onOneLine)) }
        case .markdown: reference(from: folder).map { .markdown($0) } ?? .blank
        case .link: reference(from: folder).map { .link($0) }
        case .webAddress: webAddress.map { .ready(.text($0)) } ?? .blank
        case .files: files(in: folder)
        case .tags: .tagNames(tags)
        case .date: itemDate.map { .ready($0) }
        // A position that cannot be read may have been meant to take the place of the file's.
        case .position: position.map { .exactPosition($0) } ?? .blank
        case .focus: focus.map { .ready(.focus($0)) }
        case .flag: flag.map { .ready(.flag($0)) }
        case .integer(let range): integer(in: range).map { .ready(.integer($0)) }
        case .span: span.map { .ready(.span($0)) }
        case .rating: rating.map { .ready(.integer($0)) }
        case .ofObject: nil
        case .params: itemParams.map { .ready(.params($0)) }
        }
    }

    private func files(in folder: Listing) -> WrittenValue {
        guard node.text != nil else { return .files(elements.compactMap { $0.reference(from: folder) }) }
        return reference(from: folder).map { .fileOrFiles($0) } ?? .files([])
    }

    private var span: Span? {
        let text = node.text?.trimmed.folded ?? ""
        if text == "full" { return .full }
        guard decimal(text) != nil else { return reject(expecting: "a number such as 2, or full") }
        return integer(in: 1...Limit.tracks).map { .tracks($0) }
    }

    private var itemParams: [String: Param]? {
        let params = params
        return params.isEmpty ? nil : params
    }
}
