/// Keys and columns such as `title_en`, and the keys of `a.jpg.en.md`, are all turned into maps by language.
extension ItemKeys {
    /// Whether it is a text, which may differ between languages.
    func isText(_ key: String) -> Bool {
        if key == SourceKey.text.rawValue || own.contains(where: { $0.name == key }) { return true }
        return ItemField(writtenAs: key)?.isTranslatable == true
    }

    /// Whether it may have a language's code. What hides in one language does so in all.
    func takesLanguages(_ key: String) -> Bool { isText(key) || ItemKey.names.contains(key) }

    func joiningTranslations(in entries: Fields) -> Fields {
        guard let languages = entries.all.first?.file.languages, languages.areSeveral else { return entries }
        var joined: [Field] = []
        var translations: [(key: String, language: Language, field: Field)] = []
        for field in entries.all {
            if !isKnown(field.name), let (key, language) = languages.splitting(field.name), mayHaveCode(key) {
                if !field.node.isNull { translations.append((key, language, field)) }
            } else {
                joined.append(field)
            }
        }
        for (key, language, field) in translations {
            let index = joined.firstIndex { $0.name == key }
            let original = index.map { joined.remove(at: $0) }
            if original?.hasValue(in: language) == true {
                field.file.reporter.error(
                    at: field.location, "\(key) is given twice in \(language.code)", remedy: "remove one")
            }
            let node = Node.translating(original?.node, as: field.node, in: language, of: languages)
            joined.append(Field(name: key, node: node, line: original?.line ?? field.line, file: field.file))
        }
        return Fields(joined)
    }

    /// The entries of a file that is a translation.
    func texts(in entries: Fields, writtenIn language: Language) -> Fields {
        Fields(
            entries.all.map { field in
                guard isText(field.name), !field.node.isNull, !field.isByLanguage else { return field }
                var text = field
                text.node = .translating(nil, as: field.node, in: language, of: field.file.languages)
                return text
            })
    }

    private func isKnown(_ name: String) -> Bool {
        builtIn.contains(name) || own.contains { $0.name == name } || otherNames.contains { $0.name == name }
    }

    private func mayHaveCode(_ name: String) -> Bool {
        takesLanguages(name) || otherNames.contains { $0.name == name && takesLanguages($0.key) }
    }
}

extension Field {
    func hasValue(in language: Language) -> Bool {
        guard isByLanguage else { return language.isOwn && !node.isNull }
        return unchecked.contains { $0.name == language.key && !$0.node.isNull }
    }
}
