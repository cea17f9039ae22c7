/// By key, a fingerprint of what gridsite takes an item's value to be, however it is spelt.
package typealias Meanings = [String: Fingerprint]

extension TextReader {
    /// What a value of an item comes to. Nil if it says nothing.
    ///
    /// It throws whatever would be said against the value.
    package func meaning(ofKey key: String, json: String) throws(Diagnostic) -> Fingerprint? {
        let reporter = Reporter()
        let node = try JSONParser.parse(json, file: "")
        let field = TextFile(name: "", root: node, languages: items.folder.languages, reporter: reporter).field(
            named: key)
        let fields = items.read(Fields([field])).fields
        if let complaint = reporter.sorted.first(where: { $0.severity != .note }) { throw complaint }
        return fields.meanings[key]
    }

    /// The same for a translation. Only names and the values of the site's own fields have one.
    package func meaning(ofTranslated key: String, texts: [String]) -> Fingerprint? {
        let hasMeaning = isList(key) || items.rules.itemKeys.own.contains { $0.name == key }
        return hasMeaning && !texts.isEmpty ? Fingerprint(texts) : nil
    }
}

extension AlbumSource {
    /// Of each entry of its manifest.
    package var meanings: [Meanings] { (facts.manifest ?? []).map(\.fields.meanings) }

    /// The same, if the manifest had these bytes.
    package func meanings(inManifest bytes: [UInt8]) -> [Meanings] {
        let name = manifest.path.parts(between: "/").last ?? ""
        let listing = facts.folder.proposing([name: bytes])
        let items = ItemReader(folder: listing, rules: sources.rules, filtersByRating: reader.items.filtersByRating)
        return (ManifestReader(items: items, reporter: Reporter()).read()?.entries ?? []).map(\.fields.meanings)
    }
}

extension WrittenFields {
    /// Translated names are under keys such as `tags_en`, since a sheet may split them otherwise than they are meant.
    var meanings: Meanings {
        var meanings = Meanings()
        // The text of a record's tile only repeats its title.
        for statement in statements where statement.field != .tileText {
            guard case .own(let values) = statement.value else {
                if !statement.value.isMissing { meanings[statement.field.name] = statement.value.meaning }
                for case (let language, .tagNames(let names)) in statement.translations {
                    meanings[language.key(translating: statement.field.name)] = Fingerprint(names)
                }
                continue
            }
            for own in values {
                if own.missingAt == nil { meanings[own.name] = Fingerprint(own.texts) }
                for (language, texts) in own.translations {
                    meanings[language.key(translating: own.name)] = Fingerprint(texts)
                }
            }
        }
        return meanings
    }
}

extension WrittenValue {
    fileprivate var meaning: Fingerprint {
        switch self {
        case .ready(let value): Fingerprint(value)
        case .blank, .own, .phrases, .missing: Fingerprint()
        case .tagNames(let names): Fingerprint(names)
        case .exactPosition(let position): Fingerprint(position.latitude, position.longitude)
        case .markdown(let written), .link(let written), .fileOrFiles(let written): Fingerprint(written.text.trimmed)
        case .files(let names): Fingerprint(names.map(\.text))
        }
    }
}
