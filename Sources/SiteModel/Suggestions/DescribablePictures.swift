import MediaModel

/// The published pictures that a model may be shown. Identical copies count as one, and any of them can refuse.
package struct DescribablePictures: Sendable {
    private typealias Copy = (source: MediaSource, isUnlisted: Bool)

    /// In the site's order.
    package private(set) var keys: [String] = []
    private var copies: [String: [Copy]] = [:]

    init(of site: Site) {
        var refused: Set<String> = []
        for album in site.home.withDescendants {
            for item in album.items {
                guard let source = item.source else { continue }
                let key = Suggestion.key(of: source)
                if item.refusesSuggestions { refused.insert(key) }
                if copies[key] == nil { keys.append(key) }
                copies[key, default: []].append((source, album.info.audience.isUnlisted))
            }
        }
        keys.removeAll(where: refused.contains)
    }

    /// One copy of each: a listed one, if there is any.
    package var pictures: [MediaSource] { keys.compactMap { copy(of: $0, isUnlisted: false) } }

    /// The name for a row's `file`. If its copy has gone, an unlisted one is taken, so that its words reach nobody new.
    package func fileName(for row: Suggestion) -> String {
        let isThere = copies[row.key]?.contains { Suggestion.name(ofFile: $0.source.displayPath) == row.file }
        guard isThere == false, let source = copy(of: row.key, isUnlisted: true) else { return row.file }
        return Suggestion.name(ofFile: source.displayPath)
    }

    private func copy(of key: String, isUnlisted: Bool) -> MediaSource? {
        (copies[key]?.first { $0.isUnlisted == isUnlisted } ?? copies[key]?.first)?.source
    }
}

extension Site {
    package var describablePictures: DescribablePictures { DescribablePictures(of: self) }
}
