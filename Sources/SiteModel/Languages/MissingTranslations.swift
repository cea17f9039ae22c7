import MediaModel

/// A text that one language shows in the site's own. `check` lists these, and the editor steps through them.
struct MissingTranslation: Sendable {
    enum Owner: Equatable, Sendable {
        case site, page
        /// By their ids.
        case items([String])
    }

    /// The page that shows it. Nil for the site's settings.
    let page: SourceLocation?
    var owner: Owner
    let key: String
    /// The original, where one key has several texts: a tag, a value, a heading or a link of the menu.
    var name: String?
    /// A tag or a value of a public item is translated once for the whole site.
    var isSiteWide = false
    /// What `check` calls it, and then lists under those words.
    let noun: String
    var example: String?
}

/// The keys of the texts that have none in any file.
package enum TextKey {
    package static let body = "(body)"
    package static let label = "label"
}

extension Site {
    /// For `gridsite check`: what each language shows in the site's own, in one note for each page.
    package var missingTranslations: [Diagnostic] {
        translations.flatMap { site in
            let settings = site.settings.languages.location?.file
            let byFile = site.untranslated.inGroups { $0.isSiteWide ? settings : $0.page?.file ?? settings }
            return byFile.map { file, missing in
                let lists = missing.inGroups(by: \.noun).map { listing($1.compactMap(\.example), as: $0) }
                return Diagnostic(
                    .note, at: file.map { SourceLocation(file: $0) },
                    "not translated into \(site.settings.language.code): " + lists.joined(separator: "; "))
            }
        }
    }
}

/// A long list is cut short, so that it stays one line.
private func listing(_ names: [String], as noun: String) -> String {
    let shown = 10
    guard !names.isEmpty else { return noun }
    let rest = names.count > shown ? " and \(names.count - shown) more" : ""
    return "\(noun) " + names.prefix(shown).map { quoted($0.shortenedForNote) }.joined(separator: ", ") + rest
}

extension String {
    fileprivate var shortenedForNote: String { count > 40 ? onOneLine.prefix(39) + "…" : onOneLine }
}

extension Array {
    /// In the order in which the keys first come.
    func inGroups<Key: Hashable>(by key: (Element) -> Key) -> [(key: Key, elements: [Element])] {
        let groups = Dictionary(grouping: self, by: key)
        return map(key).distinct.map { ($0, groups[$0] ?? []) }
    }
}
