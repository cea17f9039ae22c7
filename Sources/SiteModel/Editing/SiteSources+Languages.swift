/// What planning needs to know of a site's translations.
extension SiteSources {
    /// The keys of a page, or of the site, that are one text each.
    package static let textKeys = PageTranslation.textKeys + [SettingKey.author.rawValue]
    /// Those that hold a page back in all languages if they do so in one.
    package static let flagKeys = PageTranslation.flagKeys

    package var languages: Languages { folder.configuration.settings.languages }

    /// Whether a translation's file that has this key must agree with its original.
    package static func isSameInAllLanguages(_ key: String) -> Bool {
        let withTexts = [AlbumKey.sections, .allItems].map(\.rawValue)
        return !(textKeys + withTexts + PageTranslation.ownKeys).contains(key)
    }

    /// Whether two spellings are one tag, one value or one heading.
    package static func isSameName(_ first: String, _ second: String) -> Bool {
        TagTable.key(of: first.cleaned) == TagTable.key(of: second.cleaned)
    }

    /// A Markdown file whose name has the code of a language that is not among these, such as `about.en.md`.
    package func translationFile(outside codes: [String]) -> SourceLocation? {
        let kept = codes.flatMap { $0.parts(between: ",; ") }.compactMap { languages[code: $0] }
        let files = gate.content.tree.listings.lazy.flatMap { $0.files { $0.kind == .markdown } }
        return files.first { $0.language.map(kept.contains) == false }?.location
    }

    /// What `translations` in the settings makes of a text.
    package func phrase(_ original: String, in language: Language) -> String? {
        languages.phrases[original][language]
    }

    /// What a tag, a person, a place or a value is called on the pages for the whole site.
    package func publicTranslation(of name: String, under key: String, into language: Language) -> String? {
        guard let site, let index = site.settings.archive.index(ofKey: key) else { return nil }
        let tag = site.listed.values(for: index).first { Self.isSameName($0.tag.name, name) }?.tag
        return tag?.translations[language]
    }
}

extension Archive {
    /// The keys of an item whose values are names, each with its way to browse.
    var keysOfNames: [(key: String, index: BrowseIndex)] {
        [(ItemField.tags.name, .tags), (ItemField.people.name, .people), (ItemField.place.name, .places)]
            + fields.map { ($0.name, .field($0)) }
    }

    fileprivate func index(ofKey key: String) -> BrowseIndex? { keysOfNames.last { $0.key == key }?.index }
}

extension AlbumSource {
    /// Whether its words may stand in the settings, which all pages share.
    package var isPublic: Bool {
        sources.gate.isOpen(facts.folder) && !sources.gate.audiences.of(facts.folder).isUnlisted
    }
}
