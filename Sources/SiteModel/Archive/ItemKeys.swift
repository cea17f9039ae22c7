/// The keys that an item has in this site, and the other names under which a manifest or a sidecar may give them.
struct ItemKeys: Sendable {
    struct OtherName {
        let key: String
        /// As `normalizedKey` spells it.
        let name: String
        /// A written `column` wins over the key's own name, and a label does not.
        let wins: Bool

        /// Whether a sheet should have such a column.
        var isRequired: Bool { wins || ItemKey.names.contains(key) }
    }

    /// Until the site asks for one of these, whatever bears its name is the owner's own business.
    private static let unasked: [(field: ItemField, permission: MetadataField)] = ItemField.written.compactMap {
        field in
        field.recording.flatMap { MetadataField.usual.contains($0.permission) ? nil : (field, $0.permission) }
    }
    /// Where `position` is taken from two columns, they have these keys until they are joined.
    static let coordinates = ["position.latitude", "position.longitude"]

    /// Without `image`, `video` and `text`.
    var builtIn: [String]
    var own: [OwnField] = []
    var otherNames: [OtherName] = []
    /// The built-in keys that stand under `fields`.
    var declared = Set<String>()

    init(askedFor: Set<MetadataField> = []) {
        let leftOut = Self.unasked.filter { !askedFor.contains($0.permission) }.map(\.field.name)
        builtIn = ItemKey.withFields.filter { !leftOut.contains($0) }
    }

    /// Those that are read.
    var names: [String] { builtIn + own.map(\.name) }

    /// Those for objects that the site has not taken for fields of its own.
    var ofObjects: [String] { ItemField.ofObjects.map(\.name).filter(builtIn.contains) }

    /// The entries of one item, under the keys that are read. A table has renamed its columns already.
    func prepared(_ entries: Fields) -> Fields {
        let isTable = entries.all.first?.file.isTable == true
        return joiningCoordinates(isTable ? entries : withoutUnasked(renaming(entries)))
    }

    func reads(_ field: ItemField) -> Bool {
        !Self.unasked.contains { $0.field == field } || builtIn.contains(field.name)
    }

    /// Tells the owner of a list or a sidecar why a key shows nowhere, and takes it out.
    private func withoutUnasked(_ fields: Fields) -> Fields {
        var rest = fields
        for (key, permission) in Self.unasked where !reads(key) && !own.contains(where: { $0.name == key.name }) {
            guard let field = rest.remove(key.name), field.node.text?.trimmed != "" else { continue }
            let index = BrowseIndex.builtIn.first { $0.needs == permission }
            let asking = index.map { "\($0.name) to browse" } ?? "\(permission.rawValue) to metadata"
            field.file.reporter.note(
                at: SourceLocation(file: field.file.name),
                "\(key.name) is left out, since this site does not ask for it",
                remedy: "to publish it, add \(asking) in gridsite.yaml")
        }
        return rest
    }

    /// The keys that each of these names gives. One column may serve several keys.
    func keys(of names: [String], among known: [String], areColumns: Bool = false) -> [[String]] {
        let present = otherNames.filter { names.contains($0.name) && known.contains($0.key) }
        let applied = present.filter { $0.wins || !names.contains($0.key) }
        return names.map { name in
            let given = applied.filter { $0.name == name }.map(\.key)
            guard known.contains(name) else { return given }
            // Whatever hides is never passed over.
            if ItemKey.names.contains(name) { return given + [name] }
            // Beside a declared "Public value", a column "Value" is private in any sheet.
            let isOwnColumn = areColumns && own.contains { $0.name == name }
            let isOverruled = (isOwnColumn ? otherNames.filter(\.wins) + applied : applied).contains { $0.key == name }
            let isGivenAway = given.contains { SourceKey.names.contains(name) || builtIn.contains($0) }
            return isOverruled || (isGivenAway && !own.contains { $0.name == name }) ? given : given + [name]
        }
    }

    /// The entries of one item, each under the key that it gives.
    private func renaming(_ fields: Fields) -> Fields {
        guard fields.all.contains(where: { field in otherNames.contains { $0.name == field.name } }) else {
            return fields
        }
        let known = SourceKey.names + names
        let renamed = zip(fields.all, keys(of: fields.all.map(\.name), among: known)).flatMap { field, keys in
            // An unknown key stays, to be reported.
            if keys.isEmpty, !known.contains(field.name) { return [field] }
            return keys.map { Field(name: $0, node: field.node, line: field.line, file: field.file) }
        }
        return Fields(renamed)
    }

    /// Half a position is no point on the earth, and is reported as that.
    private func joiningCoordinates(_ fields: Fields) -> Fields {
        guard declared.contains(Self.coordinates[0]) else { return fields }
        var rest = fields
        let halves = Self.coordinates.compactMap { rest.remove($0) }
        guard var joined = halves.first else { return rest }
        _ = rest.remove(ItemField.position.name)
        joined.name = ItemField.position.name
        joined.node = Node(.list(halves.map(\.node)), line: joined.line, bytes: joined.node.bytes)
        return Fields(rest.all + [joined])
    }
}
