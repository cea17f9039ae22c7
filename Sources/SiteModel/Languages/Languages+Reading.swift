import Foundation

extension Languages {
    /// The codes of countries that people write for their languages.
    private static let slips = [
        "jp": "ja", "cn": "zh", "kr": "ko", "ua": "uk", "cz": "cs", "dk": "da", "gr": "el", "gb": "en", "us": "en",
    ]

    /// Reads `language` and `languages`. A site may have had the second for another generator, so a mistake there is
    /// only a warning.
    init(in settings: Fields) {
        if let code = settings[SettingKey.language]?.languageCode { own = Language(code: code, isOwn: true) }
        guard let list = settings[SettingKey.languages]?.tolerant else { return }
        location = list.location
        guard list.node.entries == nil else {
            others = list.reject(expecting: "a list of codes, such as [en, fr]") ?? []
            return
        }
        for code in list.separated.compactMap(Self.knownCode) where !all.contains(where: { $0.slug == code.folded }) {
            guard all.count < Limit.languages else {
                list.file.reporter.error(
                    at: list.location, "this is past the limit of \(Limit.languages) languages", remedy: "use fewer")
                return
            }
            others.append(Language(code: code, isOwn: false))
        }
    }

    /// Reads `translations`, from a file that knows these languages.
    mutating func readPhrases(in settings: Fields) {
        guard let table = settings[SettingKey.translations]?.tolerant else { return }
        guard areSeveral else {
            return table.warn("translations has no effect in a site with one language", remedy: "add languages: [en]")
        }
        let example = "each text with its translations, as in {Boote: {en: Boats}}"
        for entry in table.node.entries ?? table.reject(expecting: example) ?? [] {
            let field = Field(name: quoted(entry.key), node: entry.value, line: entry.line, file: table.file).tolerant
            guard field.node.entries != nil else {
                field.warn("\(field.name) has no language here", remedy: "write \(example)")
                continue
            }
            let texts = field.inEachLanguage.compactMapValues { $0.text?.onOneLine }
            phrases.add(texts.filter { !$0.key.isOwn }, of: entry.key.cleaned)
        }
    }

    /// Whether it is the code of some language, which the site need not have.
    static func isKnown(_ code: String) -> Bool {
        guard isCode(code) else { return false }
        let primary = LanguageTag(code).primary
        return slips[primary] == nil && Locale.LanguageCode(primary).isISOLanguage
    }

    private static func knownCode(in entry: Field) -> String? {
        guard let text = entry.tolerant.text else { return nil }
        if isKnown(text) { return entry.languageCode }
        let primary = LanguageTag(text).primary
        return entry.tolerant.fail(
            "\(quoted(text)) is the code of no language, so it is left out",
            remedy: meantCode(for: primary).map { "did you mean \(quoted($0))?" } ?? "write one such as en or pt-BR")
    }

    /// For a country's code, or for a language's name in English or in itself.
    private static func meantCode(for word: String) -> String? {
        let codes = Locale.LanguageCode.isoLanguageCodes.map(\.identifier).filter { $0.count == 2 }.sorted()
        return slips[word]
            ?? codes.first { code in
                ["en", code].contains { Locale(identifier: $0).localizedString(forLanguageCode: code)?.folded == word }
            }
    }
}

extension Field {
    fileprivate var languageCode: String? {
        guard let text else { return nil }
        guard Languages.isCode(text) else { return reject(expecting: "a language code such as en, de or pt-BR") }
        let parts = text.parts(between: "-_")
        return ([parts[0].folded] + parts.dropFirst()).joined(separator: "-")
    }
}
