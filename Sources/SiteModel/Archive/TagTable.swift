/// Gives every value of one way to browse, such as a tag or a person, one spelling and one slug across the site.
///
/// Unlisted items have no say, so that nothing of theirs shapes a public name or address.
struct TagTable: Sendable {
    /// In order of slug.
    private(set) var listed: [Tag]
    /// By name, in lower case.
    private var tags: [String: Tag] = [:]

    /// The items are the listed ones in display order, and the first use of a value gives its spelling. Its
    /// translations are those in the site's `phrases`, or else the first that any item has.
    init(for index: BrowseIndex, of items: some Sequence<ItemDraft>, phrases: Phrases, reporter: Reporter) {
        let ofSite = phrases
        var phrases = phrases
        var firstUses: [(name: String, location: SourceLocation?)] = []
        var seen = Set<String>()
        for item in items {
            let own = item.fields.phrases(for: index)
            for name in item.fields.names(for: index) {
                phrases.add(own[name], of: name)
                for (language, text) in own[name] where ofSite[name][language] == nil {
                    guard let first = phrases[name][language], Self.key(of: first) != Self.key(of: text) else {
                        continue
                    }
                    reporter.warning(
                        at: item.location,
                        "\(quoted(name)) is already \(quoted(first)) in \(language.code), so \(quoted(text)) is not used",
                        remedy: "it has one page, so translate it one way, or tell the two originals apart")
                }
                if seen.insert(Self.key(of: name)).inserted { firstUses.append((name.onOneLine, item.location)) }
            }
        }
        // In a clash, a name that already is its slug keeps it.
        let byName = firstUses.sorted { NaturalKey($0.name) }
        let ordered = byName.sorted { slug(of: $0.name) == $0.name.folded ? 0 : 1 }
        var pool = SlugPool(reserved: ["page"])
        for (name, location) in ordered {
            let (slug, clash) = pool.claim(name, source: name.folded)
            tags[name.folded] = Tag(name: name, slug: slug, index: index.name, translations: phrases[name])
            guard let clash else { continue }
            let subject = index == .tags ? "the tag \(quoted(name))" : quoted(name)
            reporter.add(
                Diagnostic(
                    index == .tags ? .warning : .note, at: location,
                    "the address of \(subject) is \(clash.rawValue), so it is at /\(index.name)/\(slug)/",
                    remedy: "rename \(index == .tags ? "the tag" : "it"), or spell it one way throughout"))
        }
        listed = Array(tags.values).sorted { $0.slug.map(NaturalKey.init) }
    }

    /// Only what it lists is translated.
    func translated(by translator: Translator) -> TagTable {
        var translated = self
        translated.listed = listed.map(translator.tag)
        return translated
    }

    subscript(key: String) -> Tag? { tags[key] }

    /// The same for all spellings of a name.
    static func key(of name: String) -> String {
        (name.utf8.contains { $0 <= 0x20 || $0 == 0xa0 } ? name.onOneLine : name).folded
    }
}
