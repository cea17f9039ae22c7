import SiteModel

/// The keys and the text of an album, a prose page or the site.
extension Draft {
    /// A text keeps its translations. What a translation's file repeats or holds back is changed there too.
    mutating func apply(_ settings: [Setting], to name: PageName) throws(Refusal) {
        let page = try sources.existing(name)
        try Self.check(settings, among: page.keys)
        let own = try settings.map { setting throws(Refusal) in try keepingTranslations(setting, of: name) }
        try write(own, to: name)
        if name == .site, settings.contains(where: { ["language", "languages"].contains($0.path[0]) }) {
            try refuseOrphans()
        }
        for (file, _) in page.translations where file.path != page.file.path {
            let written = try markdown(file).value
            let repeated = settings.filter { setting in
                guard case .key(let key) = setting.path[0] else { return false }
                return SiteSources.isSameInAllLanguages(key) && written.spelling(ofKey: key) != nil
            }
            try apply(repeated, toTranslation: file)
        }
    }

    /// Without its language, a translation holds nothing back, and that of a locked page would be a page for everyone.
    private func refuseOrphans() throws(Refusal) {
        let settings = try document(of: .site).value
        let own = settings.value(at: ["language"]).spelling ?? Languages().own.code
        let codes = [own] + settings.value(at: ["languages"]).texts
        guard let file = sources.translationFile(outside: codes) else { return }
        throw Refusal(
            .invalid, at: file, "this translation would lose its language",
            remedy: "move the files in that language out of the site first")
    }

    private func keepingTranslations(_ setting: Setting, of name: PageName) throws(Refusal) -> Setting {
        guard sources.languages.areSeveral, case .key(let key) = setting.path[0], setting.value.entries == nil,
            !SiteSources.flagKeys.contains(key)
        else { return setting }
        if SiteSources.textKeys.contains(key) { try sources.existing(name).checkOriginal() }
        let map = LanguageMap(sources.languages)
        let written = try document(of: name).value.value(at: setting.path)
        var isTranslated = map.isMap(written)
        for (file, _) in try sources.existing(name).translations where SiteSources.textKeys.contains(key) {
            if try !markdown(file).value.value(at: setting.path).isNull { isTranslated = true }
        }
        // A translation that lost its original would be left out, with a warning. A title has a name to stand in.
        let needsBlank = setting.value.isNull && isTranslated && key != "title"
        return Setting(setting.path, to: map.setting(needsBlank ? "" : setting.value, in: map.plain, of: written))
    }

    /// To the page's own file, just as they are.
    mutating func write(_ settings: [Setting], to name: PageName) throws(Refusal) {
        let page = try sources.existing(name)
        let document = try document(of: name)
        var value = document.value
        for setting in settings { value = try setting.applied(to: value) }
        guard value != document.value else { return }
        if page.isUnlistedWithoutIndex, value["unlisted"] == nil { value["unlisted"] = true }
        let before = name == .site ? Self.pictures(namedIn: document.value) : []
        let after = name == .site ? Self.pictures(namedIn: value) : []
        // The files are saved in this order, so neither picture is a tile at any moment.
        for picture in before where !after.contains(picture) { try setAside(picture, true) }
        try write(document.rewritten(as: value, order: nil), to: page.file)
        for picture in after where !before.contains(picture) { try setAside(picture, false) }
    }

    mutating func setBody(_ text: String, of name: PageName) throws(Refusal) {
        guard name != .site else { throw .notFound("text in the settings") }
        if let error = errorIfTooLong(markdown: text, at: nil) { throw Refusal(.invalid, error) }
        let page = try sources.existing(name)
        try page.checkOriginal()
        if page.isUnlistedWithoutIndex, !text.trimmed.isEmpty { try apply([Setting(["unlisted"], to: true)], to: name) }
        try write(markdown(page.file).rewritten(withBody: text), to: page.file)
    }

    func document(of name: PageName) throws(Refusal) -> any Document {
        let file = try sources.existing(name).file
        guard name == .site else { return try markdown(file) }
        return try YAMLText(Lines(bytes(of: file)), file: file.path)
    }

    /// An unknown key may be removed, and never written.
    static func check(_ settings: [Setting], among keys: [String]) throws(Refusal) {
        for setting in settings {
            guard case .key(let key) = setting.path.first else { throw .notFound("key") }
            guard keys.contains(key) || setting.value.isNull else { throw .notFound("key as \(quoted(key)) here") }
        }
    }
}
