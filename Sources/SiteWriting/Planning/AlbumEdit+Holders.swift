import SiteModel

/// The entry and the sidecars that may hold an item's translations.
extension AlbumEdit {
    enum Holder {
        case entry(KeyOfItem)
        case sidecar(SidecarEdit)

        func value(in language: Language) -> Value? {
            switch self {
            case .entry(let key): key.value(in: language)
            case .sidecar(let sidecar): sidecar.value(in: language)
            }
        }
    }

    /// Those that have the translation, and are heard. The one that wins comes first.
    func holders(of translation: ItemTranslation) throws(Refusal) -> [Holder] {
        let (key, item) = (translation.key, translation.item)
        let files = try translationFiles(key, of: item).map(Holder.sidecar)
        let sidecars = try sidecars(key, of: item)
        var heard = entry(key, of: item) + files + sidecars.map(Holder.sidecar)
        if manifest.name(giving: key, of: item) != nil {
            heard = (try translatesEntry(key, of: item) ? files : []) + entry(key, of: item)
        }
        return heard.filter { $0.value(in: translation.language) != nil }
    }

    /// A file such as `a.jpg.en.md` translates the sidecar beside it, or else the entry in the picture's own album.
    func translatesEntry(_ key: String, of item: Int) throws(Refusal) -> Bool {
        guard items.isAtHome(items.all[item]) else { return false }
        return try sidecars(giving: key, of: item).isEmpty
    }

    mutating func set(_ translation: ItemTranslation, in holder: Holder) throws(Refusal) {
        if case .sidecar(let sidecar) = holder { return try sidecar.set(translation, in: &draft) }
        let (key, item) = (translation.key, translation.item)
        manifest.change(key, of: item, isVideo: items.all[item].isVideo) { $0.set(translation) }
        let meaning = album.reader.meaning(ofTranslated: key, texts: translation.whole.texts)
        intended[item, default: []].append((translation.language.key(translating: key), meaning))
    }

    func entry(_ key: String, of item: Int) -> [Holder] {
        manifest.key(key, of: item).map { [.entry($0)] } ?? []
    }

    func sidecars(_ key: String, of item: Int) throws(Refusal) -> [SidecarEdit] {
        try items.sidecars(of: items.all[item]).map { file throws(Refusal) in
            try SidecarEdit(file, key: key, in: draft, reader: album.reader)
        }
    }

    func translationFiles(_ key: String, of item: Int) throws(Refusal) -> [SidecarEdit] {
        try items.translations(of: items.all[item]).map { translation throws(Refusal) in
            try SidecarEdit(translation.file, key: key, in: draft, reader: album.reader, language: translation.language)
        }
    }
}
