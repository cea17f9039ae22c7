/// Where an item's label comes from.
package enum DescriptionKind: String, Encodable, Sendable {
    case written, suggested, missing
}

extension SourceView {
    /// The keys in `suggestions.tsv` of a page's pictures, by the ids of their tiles. What is not published has none.
    package func suggestionKeys(onPage id: String) -> [String: String] {
        guard let place = place(withID: id), let page = published?[place.facts] else { return [:] }
        var keys: [String: String] = [:]
        for item in page.sections.flatMap(\.items) where !item.refusesSuggestions {
            keys[page.tileID(of: item)] = item.source.map(Suggestion.key)
        }
        return keys
    }
}
