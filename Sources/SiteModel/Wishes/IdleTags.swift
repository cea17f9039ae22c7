import MediaModel

/// Finds an entry of `exclude_tags` that matches nothing, and is a slip for a tag that is in use.
///
/// Any other entry that matches nothing may be waiting for pictures that are yet to come.
struct IdleTags {
    private struct Entry: Hashable {
        var name: String
        var location: SourceLocation
    }

    let gate: Gate
    let probes: Probes

    var refusals: [Diagnostic] {
        let filtered = gate.openFolders.map { gate.content[$0] }.filter { !$0.album.settings.excludedTags.isEmpty }
        var matched = Set<Entry>()
        var slips: [Entry: String] = [:]
        for (facts, keywords) in zip(filtered, filtered.concurrentMap { keywords(in: $0) }) {
            let rules = facts.album.settings.excludedTags
            let shown = keywords.filter { keyword in !rules.contains { $0.matches(keyword) } }
            for rule in rules {
                let entry = Entry(name: rule.name, location: rule.location)
                guard !matched.contains(entry) else { continue }
                if keywords.contains(where: rule.matches) { matched.insert(entry) }
                slips[entry] = slips[entry] ?? shown.lazy.compactMap { rule.tagMeant(in: $0, among: keywords) }.first
            }
        }
        let idle = slips.filter { !matched.contains($0.key) }.sorted { $0.key.name < $1.key.name }
        return idle.map { entry, tag in
            .unmetWish(
                at: entry.location,
                "no item has the tag \(quoted(entry.name)), so those with \(quoted(tag)) would show",
                advice: "write exclude_tags: [\(tag)] with no quotation marks, and keep your other tags, with commas",
                escape: "take it out until an item has that tag")
        }
    }

    /// In order, and each once.
    private func keywords(in facts: FolderFacts) -> [String] {
        var keywords = Set(facts.album.adapted.keywords + (facts.manifest ?? []).flatMap(\.fields.keywords))
        func add(_ metadata: EmbeddedMetadata?) {
            keywords.formUnion(metadata.map { $0.tags + $0.keywordPaths } ?? [])
        }
        for picture in facts.folder.files(where: \.kind.isPictureOrRaw) {
            add(try? probes.finding(for: picture)?.get().facts.metadata)
            keywords.formUnion(facts.sidecars.tagging(picture).markdown.flatMap(\.fields.keywords))
            for sidecar in facts.sidecars.xmp(of: picture) { add(try? probes.readXMP(sidecar).get().metadata) }
        }
        return gate.content.tree.root.languages.inEveryLanguage(Array(keywords)).distinct.sorted()
    }
}

extension ExcludedTag {
    /// The level of a keyword that this entry is, but for quotation marks, a lost comma or one letter.
    fileprivate func tagMeant(in keyword: String, among keywords: [String]) -> String? {
        let typed = name.folded.withoutQuotationMarks
        let words = typed.parts(between: " ").map(\.withoutQuotationMarks)
        return ([keyword] + keyword.parts(between: "|/\\>")).map(\.trimmed).first { level in
            let tag = level.folded
            let isPart = words.contains(tag) || typed.hasPrefix(tag + " ") || typed.hasSuffix(" " + tag)
            // "family only" is a tag of its own, where "private nsfw" and "Ann Ben" are two.
            let hasLostComma =
                isPart
                && (KeyReading(exactly: tag)?.holdsBack == true
                    || words.allSatisfy { word in keywords.contains { $0.folded == word } })
            return hasLostComma || Self.differInOneLetter(typed, tag)
        }
    }

    /// One letter is missing, extra or out of turn. Another letter in its place makes another word: `primate`.
    private static func differInOneLetter(_ typed: String, _ tag: String) -> Bool {
        guard abs(typed.count - tag.count) <= 1, typed.filter(\.isNumber) == tag.filter(\.isNumber) else {
            return false
        }
        // At the start of a short word, any letter makes another: Anna and Hanna.
        guard typed.first == tag.first || max(typed.count, tag.count) > 5 else { return false }
        let isReplacement = typed.count == tag.count && typed.sorted() != tag.sorted()
        return !isReplacement && editDistance(Array(typed), Array(tag)) <= 1
    }
}
