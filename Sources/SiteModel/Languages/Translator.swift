/// Puts single texts into one language. One that is not translated stays as it is, and names its language.
final class Translator: Sendable {
    let language: Language
    private let languages: Languages
    private let ownFields: Lazy<[String: OwnField]>

    init(into language: Language, for settings: Settings) {
        let languages = settings.languages
        self.language = language
        self.languages = languages
        ownFields = Lazy {
            let fields = settings.archive.fields.map { field in
                var field = field
                (field.label, field.language) = languages.text(field.label, field.translations, in: language)
                return (field.name, field)
            }
            return Dictionary(uniqueKeysWithValues: fields)
        }
    }

    func text(_ original: String, _ translations: Translations<String>) -> (text: String, language: Language?) {
        languages.text(original, translations, in: language)
    }

    func prose(_ original: RichText, _ translations: Translations<RichText>) -> RichText {
        if language.isOwn { return original }
        return translations[language] ?? original.marked(as: original.plain.hasWords ? languages.own : nil)
    }

    func tag(_ tag: Tag) -> Tag {
        var translated = tag
        (translated.name, translated.language) = text(tag.name, tag.translations)
        return translated
    }

    func field(_ field: OwnField) -> OwnField { ownFields.value[field.name] ?? field }

    func index(_ index: BrowseIndex) -> BrowseIndex { index.ownField.map { .field(field($0)) } ?? index }

    func archive(_ archive: Archive) -> Archive {
        var translated = archive
        translated.fields = archive.fields.map(field)
        translated.indexes = archive.indexes.map(index)
        translated.map.attribution = archive.map.attribution.map { text($0, archive.map.attributionTranslations).text }
        return translated
    }

    func rights(_ rights: Rights) -> Rights {
        var translated = rights
        translated.copyright = rights.copyright.map { text($0, rights.translations).text }
        return translated
    }

    func link(_ link: MenuLink) -> MenuLink {
        var translated = link
        guard let title = link.title else {
            translated.title = link.translations[language]
            return translated
        }
        (translated.title, translated.language) = text(title, link.translations)
        if link.isName { translated.language = nil }
        return translated
    }

    /// Those of a translated file win.
    func params(_ params: [String: Param], _ translations: Translations<[String: Param]> = [:]) -> [String: Param] {
        (translations[language] ?? [:]).filled(from: params).mapValues(param)
    }

    /// Any map is taken to be by language if it has the site's own, and no other keys than its languages.
    private func param(_ param: Param) -> Param {
        switch param {
        case .text, .flag:
            return param
        case .list(let list):
            return .list(list.map(self.param))
        case .map(let map):
            let coded = map.compactMap { key, value in languages[code: key].map { ($0, value) } }
            let values = Dictionary(coded) { first, _ in first }
            guard values.count == map.count, let original = values[languages.own] else {
                return .map(map.mapValues(self.param))
            }
            return self.param(values[language] ?? original)
        }
    }
}

extension Languages {
    fileprivate func text(_ original: String, _ translations: Translations<String>, in language: Language)
        -> (String, Language?)
    {
        if language.isOwn { return (original, nil) }
        if let text = translations[language] ?? phrases[original][language] { return (text, nil) }
        return (original, original.hasWords ? own : nil)
    }
}

extension String {
    /// A number or an emoji needs no translation.
    fileprivate var hasWords: Bool { utf8.contains(where: \.isLetter) || contains(where: \.isLetter) }
}
