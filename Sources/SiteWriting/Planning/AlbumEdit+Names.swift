import SiteModel

/// Translating a tag, a person, a place, a value or a section, which many items may share.
extension AlbumEdit {
    /// It is changed where it is written. A new one of a public album goes to the settings, for the whole site, and
    /// the words of any other album stay in its own files.
    mutating func translate(
        name: String, under key: String, of names: [ItemName], into language: Language, as text: String
    )
        throws(Refusal)
    {
        guard album.reader.isText(key) else { throw .notFound("text as \(quoted(key))") }
        guard key != "section" else { return try translate(section: name, into: language, as: text) }
        let all = try having(name, under: key, among: find(names).sorted())
        guard !all.isEmpty else { throw .noOriginal }
        let translating = all.filter { $0.wording.translation(of: name, into: language) != nil }

        let sources = draft.sources
        let phrase = sources.phrase(name, in: language)
        let shown = sources.publicTranslation(of: name, under: key, into: language)
        let isOverruled =
            shown != nil && !translating.contains { $0.wording.translation(of: name, into: language) == shown }
        let isSiteWide = isOverruled || (translating.isEmpty && (album.isPublic || phrase != nil))
        guard album.isPublic || !isSiteWide else {
            throw Refusal(
                .readOnly, at: nil, "\(quoted(name)) is translated for the whole site, and this album is not public",
                remedy: "change it in a public album, or under translations in gridsite.yaml")
        }
        if isSiteWide { try draft.translate(phrase: name, into: language, as: text) }

        for (item, wording) in isSiteWide || !translating.isEmpty ? translating : all {
            guard album.reader.isList(key) else {
                try put(ItemTranslation(key: key, item: item, language: language, value: Value(typed: text)))
                continue
            }
            var texts = wording.original.map { wording.translation(of: $0, into: language) ?? "" }
            texts[wording.index(of: name) ?? 0] = text
            try put(translation(of: wording.original, as: texts, under: key, in: item, into: language))
        }
    }

    /// A text is empty for a name that the item does not translate, which goes on as the rest of the site has it.
    func translation(of names: [String], as texts: [String], under key: String, in item: Int, into language: Language)
        -> ItemTranslation
    {
        let sources = draft.sources
        let standIns = names.map {
            sources.phrase($0, in: language) ?? sources.publicTranslation(of: $0, under: key, into: language) ?? $0
        }
        let value: Value = texts.allSatisfy(\.isEmpty) ? .null : .list(texts.map(Value.text))
        return ItemTranslation(key: key, item: item, language: language, value: value, names: names, standIns: standIns)
    }

    /// `sections` wins over what the items say.
    private mutating func translate(section title: String, into language: Language, as text: String) throws(Refusal) {
        let all = having(title, under: "section", among: items.all.indices.filter { items.all[$0].rank != nil })
        let translating = all.filter { $0.wording.translations[language] != nil }
        let isDeclared = try draft.translate(
            "title", ofSection: title, in: .album(album.name), into: language, as: text, adds: translating.isEmpty)
        guard isDeclared || !all.isEmpty else { throw .noOriginal }
        for (item, _) in isDeclared || !translating.isEmpty ? translating : Array(all.prefix(1)) {
            try put(ItemTranslation(key: "section", item: item, language: language, value: Value(typed: text)))
        }
    }

    private func having(_ name: String, under key: String, among all: [Int]) -> [(item: Int, wording: ItemWording)] {
        all.map { ($0, items.wording(of: key, items.all[$0])) }.filter { $0.1.index(of: name) != nil }
    }
}
