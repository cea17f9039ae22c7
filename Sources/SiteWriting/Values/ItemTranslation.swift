import SiteModel

/// What one text of an item, or one list of names, is to be in another language.
struct ItemTranslation {
    let key: String
    /// By its place in `AlbumItems.all`.
    let item: Int
    let language: Language
    /// Null for none. A list is in the order of the `names`, with an empty text for one that is not translated.
    var value: Value
    /// The originals of a list.
    var names: [String] = []
    /// What each of them shows as, if this item does not translate it.
    var standIns: [String] = []
    /// Whether it says what it said before, and need only stay in use.
    var isUnchanged = false

    /// A list that is written whole for its language can have no gap.
    var whole: Value {
        guard let list = value.list else { return value }
        return .list(zip(list, standIns).map { $0 == "" ? .text($1) : $0 })
    }

    var removal: ItemTranslation {
        ItemTranslation(key: key, item: item, language: language, value: .null, names: names)
    }
}

extension Value {
    /// A translation that is left empty is none.
    init(typed text: String) { self = text.isEmpty ? .null : .text(text) }

    /// Those of a list, or its one text.
    var texts: [String] { elements.compactMap(\.spelling) }
}
