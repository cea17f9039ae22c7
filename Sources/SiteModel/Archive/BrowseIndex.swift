/// One entry of `browse`.
package enum BrowseIndex: Hashable, Sendable {
    case tags, timeline, people, places, map
    case field(OwnField)

    static let builtIn: [BrowseIndex] = [.tags, .timeline, .people, .places, .map]

    init?(builtIn name: String) {
        guard let index = Self.builtIn.first(where: { $0.name == name }) else { return nil }
        self = index
    }

    /// Of a built-in one, this is also the key of its word.
    package var name: String {
        switch self {
        case .tags: "tags"
        case .timeline: "timeline"
        case .people: "people"
        case .places: "places"
        case .map: "map"
        case .field(let field): field.name
        }
    }

    package var address: Address { Address([name]) }

    package var ownField: OwnField? { if case .field(let field) = self { field } else { nil } }

    /// Whether it has an index, and a page for each value.
    package var hasValues: Bool { self != .timeline && self != .map }

    /// What asking for it lets through from the files.
    var needs: MetadataField? {
        switch self {
        case .people: .people
        case .places: .place
        case .map: .position
        case .tags, .timeline, .field: nil
        }
    }
}

extension Item {
    /// Its tags, its people, its place, or what it has in a field.
    package func values(for index: BrowseIndex) -> [Tag] {
        switch index {
        case .tags: tags
        case .people: people
        case .places: whereTaken.map { [$0] } ?? []
        case .field(let field): ownValues.first { $0.field.name == field.name }?.values ?? []
        case .timeline, .map: []
        }
    }
}

extension WrittenFields {
    /// The same, before they have their addresses.
    func names(for index: BrowseIndex) -> [String] {
        switch index {
        case .tags: tagNames
        case .people: self[.people]?.names ?? []
        case .places: self[.place]?.ready?.text.map { [$0] } ?? []
        case .field(let field): self[.fields]?.ownTexts.first { $0.name == field.name }?.texts ?? []
        case .timeline, .map: []
        }
    }
}
