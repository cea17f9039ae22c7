import SiteModel

/// Where the translation of an item's text is written: where it is now, or else beside its original.
extension AlbumEdit {
    /// An empty text removes the translation, so that the original shows.
    mutating func translate(_ key: String, of names: [ItemName], into language: Language, as text: String)
        throws(Refusal)
    {
        guard album.reader.isText(key), !album.reader.isList(key) else { throw .notFound("text as \(quoted(key))") }
        if let error = errorIfTooLong(markdown: text, at: nil) { throw Refusal(.invalid, error) }
        for item in try find(names).sorted() {
            guard text.isEmpty || !items.wording(of: key, items.all[item]).original.isEmpty else { throw .noOriginal }
            // A row that waits for its picture shows its title as a tile.
            let isTitle = key == "text" && manifest.name(giving: key, of: item) == nil
            try put(
                ItemTranslation(key: isTitle ? "title" : key, item: item, language: language, value: Value(typed: text))
            )
        }
    }

    mutating func keep(_ translation: ItemTranslation) throws(Refusal) {
        if translation.isUnchanged, try !holders(of: translation).isEmpty { return }
        try put(translation)
    }

    mutating func put(_ translation: ItemTranslation) throws(Refusal) {
        let holders = try holders(of: translation)
        switch holders.first {
        case .entry where avoidsManifest && !translation.value.isNull:
            try set(translation.removal, in: holders[0])
            try add(translation)
        case let holder? where !translation.value.isNull:
            try set(translation, in: holder)
        default:
            for holder in holders { try set(translation.removal, in: holder) }
            if !translation.value.isNull { try add(translation) }
        }
    }

    /// Takes away what would keep a new value from showing: a blank in another language, or what a translation's file
    /// repeats of a key that is the same in all.
    mutating func removeOverruling(of key: String, in item: Int, by value: Value) throws(Refusal) {
        let reader = album.reader
        guard reader.languages.areSeveral else { return }
        guard reader.isText(key) else {
            for file in try translationFiles(key, of: item) where file.givesKey { try file.set(.null, in: &draft) }
            return
        }
        guard value != "", value != [], !value.isNull else { return }
        for language in reader.languages.others {
            let files = try translationFiles(key, of: item) + sidecars(key, of: item)
            for holder in entry(key, of: item) + files.map(Holder.sidecar) {
                guard let text = holder.value(in: language) else { continue }
                guard text == [] || text.spelling.map({ reader.isBlank($0, ofKey: key) }) == true else { continue }
                try set(ItemTranslation(key: key, item: item, language: language, value: .null), in: holder)
            }
        }
    }

    private mutating func add(_ translation: ItemTranslation) throws(Refusal) {
        let (key, item, language) = (translation.key, translation.item, translation.language)
        let source = items.all[item]
        let isInEntry = manifest.name(giving: key, of: item) != nil
        let original = isInEntry ? nil : try sidecars(giving: key, of: item).first
        if let original, album.reader.languages.others.contains(where: { original.value(in: $0) != nil }) {
            return try set(translation, in: .sidecar(original))
        }
        let existing = items.translations(of: source).first { $0.language == language }?.file
        let belongsInFile = original != nil || (!isInEntry && existing != nil && items.isAtHome(source))
        if !belongsInFile, !avoidsManifest, listInPlace(item), let entry = entry(key, of: item).first {
            return try set(translation, in: entry)
        }
        let isHeard = isInEntry ? try translatesEntry(key, of: item) : original != nil || items.isAtHome(source)
        guard isHeard, let file = existing ?? source.newSidecar(in: language) else {
            throw Refusal(
                .invalid, at: SourceLocation(file: manifest.file.path),
                "neither the manifest nor a sidecar can hold that translation of \(quoted(key))",
                remedy: "list the item in an items.yaml")
        }
        let sidecar = try SidecarEdit(file, key: key, in: draft, reader: album.reader, language: language)
        try set(translation, in: .sidecar(sidecar))
    }
}

extension Refusal {
    static let noOriginal = Refusal(
        .invalid, at: nil, "this has no original that the editor could put a translation beside",
        remedy: "write it in the site's own language first; what a story says of a picture is translated in its text")
}
