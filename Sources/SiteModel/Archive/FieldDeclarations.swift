/// Reads the setting `fields`. A site may have had that key for its own ends, so a mistake is only a warning.
struct FieldDeclarations {
    private(set) var keys: ItemKeys
    var ownFields: [OwnField] { keys.own }

    private let browsed: [String]

    /// `browsed` are the names in `browse`.
    init(_ setting: Field?, askedFor: Set<MetadataField>, browsed: [String]) {
        keys = ItemKeys(askedFor: askedFor)
        self.browsed = browsed
        if let setting { declareAll(in: setting.tolerant) }
        // The pages spell it so, and a sheet that does the same must not lose an object's terms.
        if !ownFields.contains(where: { ["licence", ItemField.license.name].contains($0.name) }) {
            keys.otherNames.append(ItemKeys.OtherName(key: ItemField.license.name, name: "licence", wins: false))
        }
    }

    private mutating func declareAll(in setting: Field) {
        let entries = Self.entries(of: setting)
        if entries.count > Limit.ownFields {
            setting.file.reporter.error(
                at: setting.location, "this is past the limit of \(Limit.ownFields) fields", remedy: "declare fewer")
            return
        }
        for (written, entry) in entries { declare(entry, writtenAs: written) }
    }

    /// A list of names is short for fields that are labelled as they are named.
    private static func entries(of setting: Field) -> [(written: String, entry: Field)] {
        if let map = setting.node.entries { return Array(zip(map.map(\.key), setting.unchecked)) }
        return setting.separated.flatMap { element -> [(String, Field)] in
            if element.node.entries != nil { return entries(of: element) }
            guard let text = element.tolerant.text else { return [] }
            let empty = Node(.null, line: element.line)
            return [(text, Field(name: normalizedKey(text), node: empty, line: element.line, file: element.file))]
        }
    }

    private mutating func declare(_ entry: Field, writtenAs written: String) {
        let name = entry.name
        let parts = Self.parts(of: entry)
        let labels = (Self.isLabel(entry) ? entry : parts[FieldKey.label])?.tolerant.translatableLine
        let label = labels?.original
        if name == ItemField.position.name, let pair = parts[FieldKey.column], pair.node.list != nil {
            return declarePosition(in: pair)
        }
        let column = parts[FieldKey.column]?.tolerant.text
        guard !keys.declared.contains(name), !ownFields.contains(where: { $0.name == name }) else {
            return entry.warn("the field \(quoted(name)) is declared twice", remedy: "remove one")
        }
        // A site may have had this field before gridsite did. Only naming a column, and nothing else, means gridsite's.
        let onlyNamesColumn = column != nil && parts.all.count == 1 && !browsed.contains(name)
        if ItemField(writtenAs: name)?.key == .yielding, !onlyNamesColumn {
            keys.builtIn.removeAll { $0 == name }
        }
        if (SourceKey.names + keys.builtIn).contains(name) {
            keys.declared.insert(name)
        } else if let flaw = Self.flaw(ofName: name) {
            return entry.warn(
                "a field cannot be named \(quoted(written)): \(flaw)", remedy: "rename it, and give it a column")
        } else {
            if ColumnAdvice.wordsForCoordinates.contains(name) {
                entry.file.reporter.note(
                    at: entry.location,
                    "the field \(name) is published as it stands, unrounded and in hidden zones too",
                    remedy: "for the map, write position instead")
            }
            let isList = parts[FieldKey.list]?.tolerant.flag ?? false
            keys.own.append(
                OwnField(
                    name: name, label: label ?? Self.label(from: written), isList: isList,
                    translations: labels?.translations ?? [:]))
        }
        guard let other = (column ?? label).map(normalizedKey), other != name else { return }
        keys.otherNames.append(ItemKeys.OtherName(key: name, name: other, wins: column != nil))
    }

    private mutating func declarePosition(in pair: Field) {
        let columns = pair.elements.compactMap(\.tolerant.text).map(normalizedKey)
        guard columns.count == 2 else {
            return pair.warn("a position has two columns", remedy: "write column: [Latitude, Longitude]")
        }
        guard keys.reads(.position) else {
            return pair.file.reporter.note(
                at: pair.location, "position is left out, since this site does not ask for it",
                remedy: "to publish it, add map to browse")
        }
        // Some lists name the longitude first.
        let isSwapped = ColumnAdvice.isLongitude(columns[0]) && ColumnAdvice.isLatitude(columns[1])
        keys.declared.formUnion(ItemKeys.coordinates)
        keys.builtIn += ItemKeys.coordinates
        for (key, column) in zip(ItemKeys.coordinates, isSwapped ? columns.reversed() : columns) {
            keys.otherNames.append(ItemKeys.OtherName(key: key, name: column, wins: true))
        }
    }

    /// A mistake in the column that hides is an error.
    private static func parts(of entry: Field) -> Fields {
        guard !isLabel(entry) else { return Fields([]) }
        let hides = ItemKey.names.contains(entry.name)
        return hides ? entry.strictFields(known: FieldKey.names) : entry.tolerant.fields(known: FieldKey.names)
    }

    /// A bare text is short for the label.
    private static func isLabel(_ entry: Field) -> Bool { entry.node.text != nil || entry.isByLanguage }

    private static func flaw(ofName name: String) -> String? {
        let isSlug = !name.isEmpty && slug(of: name) == name.parts(between: "_").joined(separator: "-")
        return isSlug ? nil : "a name has only letters, digits and _"
    }

    private static func label(from name: String) -> String {
        let words = name.parts(between: "_").joined(separator: " ")
        return words.prefix(1).uppercased() + words.dropFirst()
    }
}
