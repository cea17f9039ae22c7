/// A text in the site's own language, with its translations.
package struct ViewedText: Encodable, Sendable {
    let key: String
    /// The original again, where one key has several texts, or where a name is translated wherever it stands.
    var name: String?
    let original: String
    /// By the code of each language.
    private(set) var translations: [String: ViewedValue] = [:]

    init(
        key: String, original: String, isName: Bool = false, in languages: Languages,
        translation: (Language) -> ViewedValue?
    ) {
        self.key = key
        self.original = original
        name = isName ? original : nil
        for language in languages.others {
            translations[language.code] = translation(language) ?? languages.phrase(original, in: language)
        }
    }
}

package struct ViewedLanguage: Encodable, Sendable {
    let code: String
    let name: String
    let direction: String
    /// How many of the published site's texts it lacks.
    let missingCount: Int
}

/// A `MissingTranslation`, as a request would name it.
package struct ViewedGap: Encodable, Sendable {
    /// The id of an album or a page. Nil for the site.
    let page: String?
    /// The ids of their tiles.
    var items: [String] = []
    let key: String
    let name: String?
}

extension SourceView {
    /// The site's own comes first. A site with one language has none.
    package var languages: [ViewedLanguage] {
        guard settings.languages.areSeveral else { return [] }
        return settings.languages.all.map { language in
            ViewedLanguage(
                code: language.code, name: language.name, direction: language.direction,
                missingCount: published?.untranslated.value[language]?.count ?? 0)
        }
    }

    /// What `check` lists for the language with this code.
    package func gaps(in code: String) -> [ViewedGap] {
        guard let published, let language = settings.languages[code: code] else { return [] }
        let places = Dictionary(places.map { ($0.facts.location.file, $0) }) { first, _ in first }
        return (published.untranslated.value[language] ?? []).map { missing in
            let place = missing.page.flatMap { places[$0.file] }
            var gap = ViewedGap(page: place?.id, key: missing.key, name: missing.name)
            if case .items(let ids) = missing.owner { gap.items = ids }
            return gap
        }
    }
}

extension Languages {
    /// What `translations` in the settings makes of a text.
    func phrase(_ original: String, in language: Language) -> ViewedValue? {
        phrases[original][language].map { ViewedValue(value: .text($0), source: .inherited, file: location?.file) }
    }
}

extension ViewedValue {
    init?(own text: String?, in file: String?) {
        guard let text else { return nil }
        self.init(value: .text(text), source: .own, file: file)
    }
}
