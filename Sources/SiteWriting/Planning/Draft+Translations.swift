import SiteModel

/// The translations of a page's texts, and of the site's. An empty text removes one.
extension Draft {
    /// A new one joins a map by language. Otherwise a page gets a file such as `about.en.md`.
    mutating func translate(_ key: String, of name: PageName, into language: Language, as text: String) throws(Refusal)
    {
        let page = try sources.existing(name)
        guard SiteSources.textKeys.contains(key), page.keys.contains(key) else {
            throw .notFound("text as \(quoted(key))")
        }
        let map = LanguageMap(sources.languages)
        let written = try document(of: name).value.value(at: [.key(key)])
        // A title has the name of its folder to stand in for it.
        guard text.isEmpty || key == "title" || map.text(of: written, in: map.plain) != nil else { throw .noOriginal }

        let file = try usedFile(of: page, in: language)
        let inFile = try file.map { file throws(Refusal) in try markdown(file).value.value(at: [.key(key)]) } ?? .null
        let isInMap = map.text(of: written, in: language) != nil || (map.isMap(written) && inFile.isNull)
        if isInMap || file == nil {
            try write([Setting([.key(key)], to: map.setting(Value(typed: text), in: language, of: written))], to: name)
        }
        guard let file, !isInMap || text.isEmpty else { return }
        let value = LanguageMap(sources.languages, plain: language).setting(
            Value(typed: text), in: language, of: inFile)
        try apply([Setting([.key(key)], to: value)], toTranslation: file)
    }

    mutating func translateBody(of name: PageName, into language: Language, as text: String) throws(Refusal) {
        if let error = errorIfTooLong(markdown: text, at: nil) { throw Refusal(.invalid, error) }
        let page = try sources.existing(name)
        let hasOriginal = try !markdown(page.file).body.isEmpty
        guard let file = try usedFile(of: page, in: language), hasOriginal || text.trimmed.isEmpty else {
            throw .noOriginal
        }
        try write(translation: markdown(file).rewritten(withBody: text), to: file)
    }

    /// Under `translations` in the settings.
    mutating func translate(phrase: String, into language: Language, as text: String) throws(Refusal) {
        var table = try document(of: .site).value.value(at: ["translations"])
        let key = table.keys.first { SiteSources.isSameName($0, phrase) } ?? phrase
        let code = table[key]?.keys.first { sources.languages[code: $0] == language } ?? language.code
        var texts = table[key] ?? [:]
        texts[code] = text.isEmpty ? .none : .text(text)
        table[key] = texts.hasMembers ? texts : .none
        try write([Setting(["translations"], to: table.hasMembers ? table : .null)], to: .site)
    }

    /// A link that has no title of its own in `menu`, and the label of a field, are translated as phrases.
    mutating func translate(setting name: String, under key: String, into language: Language, as text: String)
        throws(Refusal)
    {
        let settings = try document(of: .site).value
        var paths: [[Step]] = settings.value(at: ["menu"]).elements.indices.map { ["menu", .index($0), "title"] }
        if key == TextKey.label {
            paths = settings.value(at: ["fields"]).keys.flatMap {
                [["fields", .key($0), "label"], ["fields", .key($0)]]
            }
        }
        let map = LanguageMap(sources.languages)
        let isPhrase = sources.phrase(name, in: language) != nil
        paths = paths.filter { path in
            let written = settings.value(at: path)
            let takesMap = !isPhrase && (key != TextKey.label || map.isMap(written))
            return map.isOriginal(name, of: written) && (takesMap || map.text(of: written, in: language) != nil)
        }
        guard !paths.isEmpty else { return try translate(phrase: name, into: language, as: text) }
        let translated = paths.map {
            Setting($0, to: map.setting(Value(typed: text), in: language, of: settings.value(at: $0)))
        }
        try write(translated, to: .site)
    }

    /// For the title or the footer of one of an album's `sections`. False if it has written nothing.
    mutating func translate(
        _ key: String, ofSection original: String, in name: PageName, into language: Language, as text: String,
        adds: Bool
    ) throws(Refusal) -> Bool {
        let map = LanguageMap(sources.languages)
        func part(of section: Value) -> Value {
            key == "title" && section.spelling != nil ? section : section.value(at: [.key(key)])
        }
        let sections = try document(of: name).value.value(at: ["sections"]).elements
        guard let index = sections.firstIndex(where: { map.isOriginal(original, of: part(of: $0)) }) else {
            return false
        }
        let path: [Step] = ["sections", .index(index), .key(key)]
        let written = part(of: sections[index])
        let isInMap = map.text(of: written, in: language) != nil

        if !isInMap, let file = try usedFile(of: sources.existing(name), in: language) {
            let translated = try markdown(file).value.value(at: ["sections"]).elements
            if translated.count == sections.count {
                // They are paired by their order, so each keeps a title.
                let value = text.isEmpty && key == "title" ? .text(original) : Value(typed: text)
                try apply([Setting(path, to: value)], toTranslation: file)
                return true
            }
        }
        guard isInMap || adds else { return false }
        try write([Setting(path, to: map.setting(Value(typed: text), in: language, of: written))], to: name)
        return true
    }

    mutating func apply(_ settings: [Setting], toTranslation file: SourceFile) throws(Refusal) {
        let text = try markdown(file)
        var value = text.value
        for setting in settings { value = try setting.applied(to: value) }
        try write(translation: text.rewritten(as: value), to: file)
    }

    /// The editor shows nothing of an ignored translation, so it must not write over one.
    private func usedFile(of page: PageSource, in language: Language) throws(Refusal) -> SourceFile? {
        try page.checkOriginal()
        guard let file = page.file(in: language) else { return nil }
        guard !file.exists || !sources.ignores(file.path) else {
            throw Refusal(
                .readOnly, at: SourceLocation(file: file.path), "this translation is left out by the setting ignore",
                remedy: "take it off that list to see and change it here")
        }
        return file
    }

    /// The file goes once nothing is left in it.
    private mutating func write(translation bytes: [UInt8], to file: SourceFile) throws(Refusal) {
        guard try bytes != self.bytes(of: file) else { return }
        let isEmpty = try MarkdownText(bytes, file: file.path, reader: sources.existing(album: []).reader).isEmpty
        try write(isEmpty ? nil : bytes, to: file)
    }
}

extension PageSource {
    /// Where `index.en.md` stands in for an index, a text in any other language would take the place of its own.
    func checkOriginal() throws(Refusal) {
        guard translations.contains(where: { $0.file.path == file.path }) else { return }
        throw Refusal(
            .readOnly, at: SourceLocation(file: file.path), "this translation has no original",
            remedy: "add an index.md in the site's own language first")
    }
}
