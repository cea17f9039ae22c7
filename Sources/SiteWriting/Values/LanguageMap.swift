import SiteModel

/// A text that may be written as a map by language: `{de: Küste, en: Coast}`.
struct LanguageMap {
    let languages: Languages
    /// The language of a text that is no map. In a file such as `index.en.md`, that is not the site's own.
    let plain: Language

    init(_ languages: Languages, plain: Language? = nil) {
        self.languages = languages
        self.plain = plain ?? languages.own
    }

    func isMap(_ value: Value) -> Bool { value.keys.contains { languages[code: $0] != nil } }

    /// Nil if it has none in that language.
    func text(of value: Value, in language: Language) -> Value? {
        var text: Value? = language == plain ? value : nil
        if isMap(value) { text = code(of: language, in: value).flatMap { value[$0] } }
        return text?.isNull == false ? text : nil
    }

    /// The other languages stay as they are. Null removes this one, and the map if that is then needless.
    func setting(_ text: Value, in language: Language, of value: Value) -> Value {
        var map = value
        if !isMap(value) {
            guard language != plain else { return text }
            guard !text.isNull else { return value }
            map = value.isNull ? [:] : [plain.code: value]
        }
        map[code(of: language, in: map) ?? language.code] = text.isNull ? .none : text
        guard text.isNull else { return map }
        if map.keys.count == 1, let only = self.text(of: map, in: plain) { return only }
        return map.hasMembers ? map : .null
    }

    /// Whether that is its text in the site's own language, whatever the capitals.
    func isOriginal(_ name: String, of value: Value) -> Bool {
        text(of: value, in: plain)?.spelling.map { SiteSources.isSameName($0, name) } == true
    }

    private func code(of language: Language, in map: Value) -> String? {
        map.keys.first { languages[code: $0] == language }
    }
}
