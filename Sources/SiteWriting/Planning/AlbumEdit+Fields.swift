import SiteModel

/// Where the value of an item is written: where it is now, or else in the manifest, or else in a sidecar.
extension AlbumEdit {
    /// A value for one key, with what gridsite takes it to be.
    private struct Change {
        let key: String
        var value = Value.null
        var meaning: Fingerprint?
        var isBlank = false
    }

    private static let hidingKeys = ["hidden", "draft"]

    mutating func set(_ key: String, to value: Value, of names: [ItemName]) throws(Refusal) {
        guard album.itemKeys.contains(key) else { throw .notFound("field as \(quoted(key))") }
        let change = try change(key, to: value.cleaned)
        let found = try find(names).sorted()
        if Self.hidingKeys.contains(key), value == true {
            for cover in draft.sources.covers(naming: found.map { items.all[$0] }) {
                try draft.apply([Setting([.key(cover.key)], to: .null)], to: cover.page)
            }
        }
        let kept = keptTranslations(of: key, becoming: change.value, in: found)
        for item in found {
            try removeOverruling(of: key, in: item, by: change.value)
            // A translation that lost its original would be left out, with a warning.
            let keepsTranslations = kept[item]?.contains { !$0.value.isNull } == true
            let needsNoBlank = change.isBlank && !keepsTranslations && !items.inherits(key, items.all[item])
            if change.value.isNull || needsNoBlank { try clear(key, of: item) } else { try write(change, of: item) }
        }
        for translation in kept.sorted(by: { $0.key < $1.key }).flatMap(\.value) { try keep(translation) }
    }

    /// The item's own sidecars that have this key. The one that wins comes first.
    func sidecars(giving key: String, of item: Int) throws(Refusal) -> [SidecarEdit] {
        var giving: [SidecarEdit] = []
        for file in items.sidecars(of: items.all[item]) {
            let sidecar = try SidecarEdit(file, key: key, in: draft, reader: album.reader)
            if sidecar.givesKey { giving.append(sidecar) }
        }
        return giving
    }

    private func change(_ key: String, to value: Value) throws(Refusal) -> Change {
        if value.isNull || (Self.hidingKeys.contains(key) && value == false) { return Change(key: key) }
        if key == "caption", let error = errorIfTooLong(markdown: value.spelling ?? "", at: nil) {
            throw Refusal(.invalid, error)
        }
        let isBlank = value == "" || value == []
        let json = Speller(isJSON: true).inline(value, inFlow: true)
        do {
            let meaning = try album.reader.meaning(ofKey: key, json: json)
            // Some fields have no blank.
            if isBlank, meaning == nil { return Change(key: key) }
            return Change(key: key, value: value, meaning: meaning, isBlank: isBlank)
        } catch {
            if isBlank { return Change(key: key) }
            throw Refusal(.invalid, at: nil, error.cause, remedy: error.remedy)
        }
    }

    private func wasInTranslation(_ item: Int) -> Bool {
        items.translations(of: items.all[item]).contains { draft.hasChanged($0.file) }
    }

    private mutating func clear(_ key: String, of item: Int) throws(Refusal) {
        let giving = try sidecars(giving: key, of: item)
        let isWritten = !giving.isEmpty || manifest.name(giving: key, of: item) != nil || wasInTranslation(item)
        if key == "hidden", !isWritten, let hiding = items.hiding(of: items.all[item]) { throw Self.hidden(at: hiding) }
        for sidecar in giving { try sidecar.set(.null, in: &draft) }
        setInEntry(Change(key: key), of: item)
    }

    private mutating func write(_ change: Change, of item: Int) throws(Refusal) {
        let (key, source) = (change.key, items.all[item])
        let giving = try sidecars(giving: key, of: item).first
        let isInEntry = manifest.name(giving: key, of: item) != nil
        let sidecarWins = !items.isCorrectedAtHome(key, source)
        let belongsInSidecar = giving != nil && !isInEntry && sidecarWins
        let manifestHoldsIt = !avoidsManifest && !(change.isBlank && manifest.isSheet)
        if !belongsInSidecar, manifestHoldsIt, listInPlace(item) { return setInEntry(change, of: item) }

        guard sidecarWins, let file = giving?.file ?? items.sidecars(of: source).first ?? source.newSidecar else {
            throw Refusal(
                .invalid, at: SourceLocation(file: manifest.file.path),
                "neither the manifest nor a sidecar can hold that value of \(quoted(key))",
                remedy: "list the item in an items.yaml")
        }
        try SidecarEdit(file, key: key, in: draft, reader: album.reader).set(change.value, in: &draft)
        setInEntry(Change(key: key), of: item)
    }

    private mutating func setInEntry(_ change: Change, of item: Int) {
        manifest.change(change.key, of: item, isVideo: items.all[item].isVideo) { $0.set(change.value) }
        intended[item, default: []].append((change.key, change.meaning))
    }
}

extension Value {
    /// As gridsite would publish it: trimmed, in NFC, and with no empty element.
    fileprivate var cleaned: Value {
        switch self {
        case .text(let text): .text(text.cleaned.trimmed)
        case .list(let list): .list(list.map(\.cleaned).filter { $0 != "" && !$0.isNull })
        default: self
        }
    }
}
