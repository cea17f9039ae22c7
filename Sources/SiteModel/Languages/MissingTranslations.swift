import MediaModel

extension Site {
    /// For `gridsite check`: what each language shows in the site's own, in one note for each page.
    package var missingTranslations: [Diagnostic] {
        translations.flatMap { site in
            let albums = site.home.withDescendants
            let pages = albums.flatMap { album in
                [(album.info, album.sections)] + album.pages.map { ($0.info, $0.sections) }
            }
            let lists =
                [(site.settings.languages.location, site.missingInSettings)]
                + pages.map { ($0.location, $0.missing(with: $1)) }
            return lists.filter { !$1.isEmpty }.map { location, missing in
                Diagnostic(
                    .note, at: location.map { SourceLocation(file: $0.file) },
                    "not translated into \(site.settings.language.code): " + missing.joined(separator: "; "))
            }
        }
    }

    /// A tag or a value is translated once for the whole site. The names of people and places are left alone.
    private var missingInSettings: [String] {
        let items = items
        func names(_ tags: [Tag]) -> [String] {
            // A value with a figure in it is a number, a measure or a date.
            tags.filter { $0.language != nil && !$0.name.contains(where: \.isNumber) }.map(\.name)
        }
        var missing = settings.titleLanguage == nil ? [] : ["the site's title"]
        missing += listing((look.menu ?? []).filter { $0.language != nil }.compactMap(\.title), as: "in the menu")
        missing += listing(settings.archive.fields.filter { $0.language != nil }.map(\.label), as: "the label")
        missing += listing(names(items.flatMap(\.tags)), as: "the tag")
        for field in settings.archive.fields {
            missing += listing(names(items.flatMap { $0.values(for: .field(field)) }), as: "the \(field.name)")
        }
        return missing
    }
}

extension PageInfo {
    fileprivate func missing(with sections: [Section]) -> [String] {
        let parts = [
            ("title", titleLanguage), ("description", descriptionLanguage), ("text", textLanguage(with: sections)),
        ]
        var missing = parts.filter { $1 != nil }.map { "its \($0.0)" }
        let headings = sections.filter { ($0.headingLanguage ?? $0.footerLanguage) != nil }
        missing += listing(headings.map(\.id), as: "the section")
        let folders = sections.flatMap(\.folders).filter { ($0.body?.language ?? $0.descriptionLanguage) != nil }
        missing += listing(folders.map(\.title), as: "the text of the folder")

        let items = sections.flatMap(\.items).filter { $0.place.album == address }
        let fields: [(ItemField, String)] = [
            (.title, "the title of"), (.caption, "the caption of"), (.alt, "the alt of"), (.tileText, "the tile"),
        ]
        for (field, noun) in fields {
            missing += listing(items.filter { $0.language(of: field) != nil }.map(\.id), as: noun)
        }
        return missing
    }

    private func textLanguage(with sections: [Section]) -> Language? {
        ([body] + sections.map(\.textAfter)).lazy.compactMap { $0?.language }.first
    }
}

/// Nothing for no names. A long list is cut short, so that it stays one line.
private func listing(_ all: [String], as noun: String) -> [String] {
    let (names, shown) = (all.distinct, 10)
    guard !names.isEmpty else { return [] }
    let rest = names.count > shown ? " and \(names.count - shown) more" : ""
    return ["\(noun) " + names.prefix(shown).map { quoted($0.shortenedForNote) }.joined(separator: ", ") + rest]
}

extension String {
    fileprivate var shortenedForNote: String { count > 40 ? onOneLine.prefix(39) + "…" : onOneLine }
}
