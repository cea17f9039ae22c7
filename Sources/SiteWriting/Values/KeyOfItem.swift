import SiteModel

/// One key of an entry or of a sidecar, in all the ways of writing its translations there: in a map by language, in a
/// map for each name of a list, or under keys such as `title_en`.
struct KeyOfItem {
    /// All the keys of the entry or the sidecar.
    private(set) var keys: Value
    private let key: String
    private let reader: TextReader
    private let isInSheet: Bool
    private let map: LanguageMap

    /// `language` is that of a file which is a translation.
    init(_ key: String, in keys: Value, reader: TextReader, isInSheet: Bool = false, language: Language? = nil) {
        (self.key, self.keys, self.reader, self.isInSheet) = (key, keys, reader, isInSheet)
        map = LanguageMap(reader.languages, plain: language)
    }

    /// Whether it is there at all, in any language.
    var isWritten: Bool { plainName != nil || !codedNames.isEmpty }

    /// The name under which it has the original. A key that is no text has the same value in all languages.
    var name: String? {
        guard reader.isText(key) else { return plainName ?? codedNames.first }
        if let coded = codedName(in: map.plain) { return coded }
        return map.isMap(written) && map.text(of: written, in: map.plain) == nil ? nil : plainName
    }

    /// Nil if it has none in that language.
    func value(in language: Language) -> Value? {
        if let coded = codedName(in: language).flatMap({ keys[$0] }), !coded.isNull { return coded }
        if let text = map.text(of: written, in: language) { return text }
        let names = original?.list?.map { map.text(of: $0, in: language) ?? "" } ?? []
        return names.contains { $0 != "" } ? .list(names) : nil
    }

    /// Null removes it. Its translations stay.
    mutating func set(_ value: Value) {
        guard reader.isText(key) else {
            for name in codedNames { keys[name] = .none }
            return setPlain(value)
        }
        guard let names = value.list, let old = original?.list else { return setWhole(value, in: map.plain) }
        let kept = names.map { name in
            old.first { map.isMap($0) && map.text(of: $0, in: map.plain) == name } ?? name
        }
        setWhole(.list(kept), in: map.plain)
    }

    /// Each name of a list gets a map of its own, where that can be.
    mutating func set(_ translation: ItemTranslation) {
        let (value, language, names) = (translation.value, translation.language, translation.names)
        let hasWholeList = isInSheet || codedName(in: language) != nil || map.text(of: written, in: language) != nil
        guard reader.isList(key), !hasWholeList, let original else {
            return setWhole(translation.whole, in: language)
        }
        let old = original.list?.count == names.count ? original.list ?? [] : names.map(Value.text)
        let translations = value.list ?? old.map { _ in "" }
        let new = zip(old, translations).map { map.setting($1 == "" ? .null : $1, in: language, of: $0) }
        if new != old { setWhole(.list(new), in: map.plain) }
    }

    private var plainName: String? {
        isInSheet ? keys.keys.first { $0 == key } : reader.name(giving: key, among: keys.keys)
    }

    private var written: Value { plainName.flatMap { keys[$0] } ?? .null }
    private var codedNames: [String] { map.languages.all.compactMap(codedName) }

    private var original: Value? {
        codedName(in: map.plain).flatMap { keys[$0] } ?? map.text(of: written, in: map.plain)
    }

    private func codedName(in language: Language) -> String? {
        reader.name(giving: key, in: language, among: keys.keys)
    }

    /// A new translation is written like those beside it.
    private mutating func setWhole(_ value: Value, in language: Language) {
        let takesCode = language != map.plain && (isInSheet || (!codedNames.isEmpty && !map.isMap(written)))
        guard let name = codedName(in: language) ?? (takesCode ? language.key(translating: key) : nil) else {
            return setPlain(map.setting(value, in: language, of: written))
        }
        keys[name] = value.isNull ? .none : value
    }

    private mutating func setPlain(_ value: Value) { keys[plainName ?? key] = value.isNull ? .none : value }
}
