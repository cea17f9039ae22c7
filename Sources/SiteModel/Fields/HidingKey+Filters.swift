extension HidingKey {
    /// The keys that hide by a rule, where the others are flags.
    static let filters = [InheritedKey.minRating, .excludeTags].map(\.rawValue)

    /// Other words for the same, as people try them.
    private static let filterSynonyms: [String: InheritedKey] = [
        "minimum_rating": .minRating, "min_stars": .minRating, "minimum_stars": .minRating,
        "rating_min": .minRating, "exclude_keywords": .excludeTags, "excluded_keywords": .excludeTags,
        "hide_tags": .excludeTags, "hidden_tags": .excludeTags, "ignore_tags": .excludeTags,
        "tags_exclude": .excludeTags,
    ]

    /// The error for a filter that is misspelt, or stands where it does nothing.
    ///
    /// A table's other columns, and a bare header's other lines, are the owner's own business.
    static func filterRefusal(of field: Field, known: [String]) -> Diagnostic? {
        guard !field.file.isTable, !field.file.isBareHeader else { return nil }
        guard let key = filter(resembledBy: field.name) else { return nil }
        let subject = "the key \(quoted(field.name))"
        guard known.contains(key) else {
            return Diagnostic(
                .error, at: field.location, "\(subject) would hide nothing here",
                remedy: "\(quoted(key)) belongs in the top of gridsite.yaml or of an album's index.md")
        }
        return Diagnostic(
            .error, at: field.location, "\(subject) is unknown, and would hide nothing",
            remedy: "did you mean \(quoted(key))?")
    }

    private static func filter(resembledBy name: String) -> String? {
        if let key = filterSynonyms[name] { return key.rawValue }
        // In braces, YAML reads min_rating:3 as one key with no value.
        let typed = Array((name.parts(between: ":=").first ?? name).utf8)
        return filters.first { key in
            abs(key.utf8.count - typed.count) <= 2 && editDistance(typed, Array(key.utf8)) <= 2
        }
    }
}
