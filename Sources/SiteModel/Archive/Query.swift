import MediaModel

/// What an album's `query` says. All its conditions must hold.
struct Query: Sendable {
    let location: SourceLocation
    /// Empty for the whole site.
    let albums: [Reference]
    let limit: Int?
    let people: [String]
    /// By the name of the field.
    let fields: [(entry: Field, texts: [String])]

    private let tags: [String]
    private let minRating: Int?
    private let from: CalendarDate?
    private let to: CalendarDate?

    /// Nil after a mistake, which is a warning: to go on without that condition would gather the wrong items.
    init?(_ written: Field?, in folder: Listing) {
        guard var query = written else { return nil }
        let (reporter, own) = (query.file.reporter, Reporter())
        query.file = query.file.reporting(to: own)
        let conditions = query.fields(known: QueryKey.names)
        location = query.location
        albums = conditions[QueryKey.albums]?.elements.compactMap { $0.reference(from: folder) } ?? []
        tags = conditions[QueryKey.tags]?.tags ?? []
        people = conditions[QueryKey.people]?.tags ?? []
        minRating = conditions[QueryKey.minRating]?.rating
        from = conditions[QueryKey.from]?.date
        to = conditions[QueryKey.to]?.date
        limit = conditions[QueryKey.limit]?.integer(in: 1...1_000_000)
        let named = conditions[QueryKey.fields].flatMap { map in
            map.node.entries == nil ? map.reject(expecting: "a field and its value: {material: Wood}") : map.unchecked
        }
        fields = (named ?? []).map { ($0, $0.elements.compactMap(\.text)) }

        for condition in conditions.all + (named ?? []) where condition.isEmpty {
            condition.warn(
                "\(condition.name) is empty in this query", remedy: "give it a value, in quotes if that starts with #")
        }

        for var mistake in own.sorted {
            if !mistake.isUnmetWish { mistake.severity = .warning }
            reporter.add(mistake)
        }
        if !own.sorted.isEmpty { return nil }
    }

    /// Apart from its album.
    func matches(_ item: Item) -> Bool {
        guard item.fields[.stars]?.integer ?? 0 >= minRating ?? -1, isInPeriod(item.date) else { return false }
        guard tags.allSatisfy(item.tags.hasName), people.allSatisfy(item.people.hasName) else { return false }
        return fields.allSatisfy { entry, texts in
            guard let own = item.ownValues.first(where: { $0.field.name == entry.name }) else {
                return entry.name == ItemField.place.name && texts.contains(where: item.values(for: .places).hasName)
            }
            // A field that is no list has one value, so several can only be choices.
            return own.field.isList ? texts.allSatisfy(own.values.hasName) : texts.contains(where: own.values.hasName)
        }
    }

    private func isInPeriod(_ date: CalendarDate?) -> Bool {
        guard let date else { return from == nil && to == nil }
        return from.map(date.isWholly(from:)) != false && to.map(date.isWholly(upTo:)) != false
    }
}

extension [Tag] {
    fileprivate func hasName(_ name: String) -> Bool {
        !isEmpty && map { TagTable.key(of: $0.name) }.contains(TagTable.key(of: name))
    }
}

extension Field {
    fileprivate var isEmpty: Bool { elements.allSatisfy { $0.node.text?.trimmed == "" || $0.node.entries == [] } }
}
