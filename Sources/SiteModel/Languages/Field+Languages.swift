/// A plain text in the site's own language, with its translations.
struct Translatable: Sendable {
    /// Nil where only translations are written.
    var original: String?
    var translations: Translations<String> = [:]
}

/// Values that are written as a map by language: `{de: Küsten, en: Coasts}`.
extension Field {
    var isByLanguage: Bool {
        file.languages.areSeveral && node.entries?.contains { file.languages[code: $0.key] != nil } == true
    }

    /// The entries of a map whose keys should all be the site's languages.
    var inEachLanguage: Translations<Field> {
        var fields: Translations<Field> = [:]
        for entry in node.entries ?? [] {
            guard let language = file.languages[code: entry.key] else {
                warnOfUnlisted(entry)
                continue
            }
            guard !entry.value.isNull else { continue }
            let key = language.isOwn ? name : "\(name)_\(language.key)"
            fields[language] = Field(name: key, node: entry.value, line: entry.line, file: file, severity: severity)
            if entry.value.isCutAtHash { fields[language]?.warnIfCutAtHash() }
        }
        return fields
    }

    /// Its value in the site's own language, and in the others.
    var byLanguage: (original: Field?, translations: Translations<Field>) {
        guard isByLanguage else { return (self, [:]) }
        var fields = inEachLanguage
        return (fields.removeValue(forKey: file.languages.own), fields)
    }

    /// For a key that holds something back in all languages if it does so in one.
    var inAnyLanguage: [Field] {
        guard isByLanguage else { return [self] }
        return unchecked.filter { !$0.node.isNull }.map { Field(name: name, node: $0.node, line: $0.line, file: file) }
    }

    /// For a text that has another to stand in for it, so that its original may be missing.
    var translatable: Translatable {
        let (original, translations) = byLanguage
        return Translatable(original: original?.text, translations: translations.compactMapValues(\.text))
    }

    /// The same on one line.
    var translatableLine: Translatable {
        let text = translatable
        return Translatable(original: text.original?.onOneLine, translations: text.translations.mapValues(\.onOneLine))
    }

    /// For a text that may be left out. A blank in one language holds in all, and a translation needs its original.
    var optionalText: Translatable {
        let text = translatable
        guard isByLanguage else { return text }
        if inAnyLanguage.contains(where: \.isEmptyText) { return Translatable() }
        guard text.original == nil, !text.translations.isEmpty else { return text }
        file.reporter.add(.noOriginal(of: name, at: location, in: file.languages.own))
        return Translatable()
    }

    var isEmptyText: Bool { node.text?.cleaned.trimmed == "" }

    /// A list of names, which is written whole for each language, or has a map for any of its names.
    func names(_ split: (Field) -> [Field]) -> (names: [String]?, translations: Translations<[String]>) {
        let (original, lists) = byLanguage
        var translations = lists.mapValues { split($0).compactMap(\.text) }
        guard let parts = original.map(split) else { return (nil, translations) }
        guard parts.contains(where: \.isByLanguage) else { return (parts.compactMap(\.text), translations) }

        let texts = parts.map(\.optionalText).filter { $0.original != nil }
        for language in Set(texts.flatMap(\.translations.keys)) where translations[language] == nil {
            translations[language] = texts.map { $0.translations[language] ?? "" }
        }
        return (texts.compactMap(\.original), translations)
    }

    private func warnOfUnlisted(_ entry: Node.Entry) {
        let isCode = Languages.isCode(entry.key) && !entry.value.isNull
        file.reporter.warning(
            at: SourceLocation(file: file.name, line: entry.line),
            "\(quoted(entry.key)) is no language of this site, so that part of \(name) is not used",
            remedy: isCode ? file.languages.remedyForUnlisted : "put a text that has a comma in quotes")
    }
}

extension Node {
    /// The same value, or nothing, as a map by language with one more entry. One that is there already stands.
    static func translating(_ original: Node?, as text: Node, in language: Language, of languages: Languages) -> Node {
        var entries = original.map { [Entry(key: languages.own.code, line: $0.line, value: $0)] } ?? []
        if let written = original?.entries, written.contains(where: { languages[code: $0.key] != nil }) {
            entries = written
        }
        entries.removeAll(where: \.value.isNull)
        if !entries.contains(where: { languages[code: $0.key] == language }) {
            entries.append(Entry(key: language.code, line: text.line, value: text))
        }
        return Node(.map(entries), line: original?.line ?? text.line)
    }
}

extension Diagnostic {
    static func noOriginal(of key: String, at location: SourceLocation, in own: Language) -> Diagnostic {
        Diagnostic(
            .warning, at: location, "this translation of \(key) has no original, so it is left out",
            remedy: "write the \(key) in the site's own language too, which is \(own.code)")
    }
}
