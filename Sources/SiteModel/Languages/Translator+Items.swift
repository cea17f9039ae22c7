extension Translator {
    /// `place` is in this language already.
    func item(_ item: Item, at place: Item.Place) -> Item {
        if language.isOwn, item.fields[.params] == nil { return item }
        var fields = item.fields
        fields.update(translate)
        let replaced = Set(item.fields.searchedWords).subtracting(fields.searchedWords)
        if !replaced.isEmpty { fields[.originalWords] = .text(replaced.sorted().joined(separator: " ")) }
        let content = fields[.tileText]?.text.map(Item.Content.text) ?? item.content
        let object = item.object?.mapItems { self.item($0, at: place) }
        return item.translated(content, fields: fields, place: place, object: object)
    }

    private func translate(_ statement: inout ItemFields.Statement) {
        let written = statement.translations[language]
        switch statement.value {
        case .text(let original) where statement.field.isWorded:
            let (text, language) = text(original, written?.text.map { [self.language: $0] } ?? [:])
            (statement.value, statement.language) = (.text(text), language)
        case .prose(let original):
            let text = written?.prose ?? prose(original, [:])
            (statement.value, statement.language) = (.prose(text), text.language)
        case .date(let date):
            // An exact date is put into words by the interface.
            guard let original = date.inexact?.text else { return }
            let wording = text(original, written?.text.map { [language: $0] } ?? [:]).text
            if wording != original { statement.value = .text(wording) }
        case .tags(let tags):
            statement.value = .tags(tags.map(tag))
        case .tag(let place):
            statement.value = .tag(tag(place))
        case .own(let values):
            statement.value = .own(
                values.map { OwnValue(field: field($0.field), values: $0.values.map(tag), origin: $0.origin) })
        case .params(let own):
            statement.value = .params(params(own, statement.translations.compactMapValues(\.params)))
        default:
            statement.value = written ?? statement.value
        }
    }
}

extension Item {
    package var originalWords: String? { fields[.originalWords]?.text }
}

extension ItemFields {
    fileprivate var searchedWords: [String] {
        statements.flatMap { statement -> [String] in
            switch statement.value {
            case .text(let text): [.title, .alt, .tileText].contains(statement.field) ? [text] : []
            case .prose(let text): [text.plain]
            case .tags(let tags): tags.map(\.name)
            case .tag(let place): [place.name]
            case .own(let own): own.flatMap(\.values).map(\.name)
            default: []
            }
        }
    }
}

extension ItemField {
    /// Whether its text is in some language, as a file's name or a camera's is not.
    fileprivate var isWorded: Bool { isTranslatable || self == .tileText || self == .suggestedSentence }
}

extension FieldValue {
    fileprivate var prose: RichText? { if case .prose(let text) = self { text } else { nil } }
    fileprivate var params: [String: Param]? { if case .params(let params) = self { params } else { nil } }
}
