/// How the keys of an item are written in a site with several languages.
extension TextReader {
    package var languages: Languages { items.folder.languages }

    /// Whether its value may differ between languages.
    package func isText(_ key: String) -> Bool { items.rules.itemKeys.isText(key) }

    /// Whether its value is a list of names, each of which has its own translations.
    package func isList(_ key: String) -> Bool {
        if let own = items.rules.itemKeys.own.first(where: { $0.name == key }) { return own.isList }
        return [ItemField.tags.name, ItemField.people.name].contains(key)
    }

    /// Of the names in one entry or sidecar, the one such as `title_en` that gives that key in that language.
    package func name(giving key: String, in language: Language, among names: [String]) -> String? {
        names.first { name in
            let name = normalizedKey(name)
            guard let parts = languages.splitting(name), parts.language == language else { return false }
            guard !items.rules.itemKeys.names.contains(name) else { return false }
            return parts.key == key || self.name(giving: key, among: [parts.key]) != nil
        }
    }

    /// Whether a translation with this text takes the value away in all languages.
    package func isBlank(_ text: String, ofKey key: String) -> Bool {
        text.trimmed.isEmpty || (key == ItemField.date.name && DateWords.saysNoDate(text))
    }
}

extension Language {
    /// As a sheet's column gives it: `title_en`.
    package func key(translating key: String) -> String { "\(key)_\(self.key)" }
}
