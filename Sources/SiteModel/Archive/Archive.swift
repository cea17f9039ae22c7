/// What `fields`, `browse` and `map` say: the ways into a site beside its albums.
package struct Archive: Sendable {
    /// In the order in which they are shown.
    package internal(set) var fields: [OwnField] = []
    package internal(set) var indexes = [BrowseIndex.tags]
    package internal(set) var map = MapSettings()
    package var isOldestFirst = false
    /// Nil where `browse` is not written.
    package private(set) var browseLocation: SourceLocation?
    private(set) var keys = ItemKeys()
    /// Those of `people`, `place` and `position` that the site has asked for.
    private(set) var askedFor = Set<MetadataField>()

    package init() {}

    /// `metadata` is what that setting lets through.
    init(_ settings: Fields, metadata: Set<MetadataField>) {
        let browse = settings.entry(SettingKey.browse)?.tolerant
        let entries = browse?.separated.compactMap { entry in entry.tolerant.text.map { (normalizedKey($0), entry) } }
        let builtIn = (entries ?? []).compactMap { BrowseIndex(builtIn: $0.0) }
        askedFor = metadata.subtracting(MetadataField.usual).union(builtIn.compactMap(\.needs))
        // A hidden zone also keeps positions out of downloads, so it counts in a site without a map.
        let hasZones = settings.map(SettingKey.map.rawValue)[MapKey.hide]?.node.list != nil
        if hasZones || !askedFor.isDisjoint(with: [.place, .position]) { map = MapSettings(in: settings) }
        // A hidden zone keeps back the names of its places, so it must know where pictures were taken.
        if map.hasHiddenZones { askedFor.insert(.position) }

        let declarations = FieldDeclarations(
            settings[SettingKey.fields], askedFor: askedFor, browsed: entries?.map(\.0) ?? [])
        (fields, keys) = (declarations.ownFields, declarations.keys)
        guard let entries else { return }
        browseLocation = browse?.location
        indexes = []
        for index in entries.compactMap(index) where !indexes.contains(index) { indexes.append(index) }
    }

    /// In the order of the timeline. Those without a date come last.
    package func byDate(_ items: [Item]) -> [Item] { items.sorted(reversed: !isOldestFirst, on: \.date) }

    private func index(named name: String, in entry: Field) -> BrowseIndex? {
        if let index = BrowseIndex(builtIn: name) { return index }
        guard let field = fields.first(where: { $0.name == name }) else {
            let names = BrowseIndex.builtIn.map(\.name)
            return entry.tolerant.fail(
                "there is nothing called \(quoted(name)) to browse by",
                remedy: entry.file.reporter.suggestion(for: name, among: names + fields.map(\.name))
                    ?? "write one of \(names.joined(separator: ", ")), or declare it under fields")
        }
        guard SlugPool.reservedInAddresses.contains(name) else { return .field(field) }
        return entry.tolerant.fail("gridsite keeps the address /\(name)/ for itself", remedy: "rename that field")
    }
}

/// A key for items that the site has declared. It is the same field in every language.
package struct OwnField: Hashable, Sendable {
    package let name: String
    package var label: String
    package let isList: Bool
    /// Of its label.
    var translations: Translations<String> = [:]
    /// Nil unless its label is not translated.
    package var language: Language?

    package static func == (first: OwnField, second: OwnField) -> Bool { first.name == second.name }

    package func hash(into hasher: inout Hasher) { hasher.combine(name) }
}

/// What an item has in one `OwnField`.
package struct OwnValue: Sendable, Fingerprinted {
    package var field: OwnField
    /// Never empty.
    package var values: [Tag]
    package let origin: Origin

    package func add(to fingerprint: inout Fingerprint) { fingerprint.add(Fingerprint(field.name, values)) }
}
