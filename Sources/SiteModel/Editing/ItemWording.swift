/// One text of an item with its translations, as its owner would type them. Each is a list of names, or one text.
package struct ItemWording: Sendable {
    package var original: [String] = []
    /// In the order of the original. A name that is not translated may be empty.
    package var translations: Translations<[String]> = [:]
    /// Whether it is not about this very item, as what `all_items` says.
    package var isDefault = false
    /// Where the original is written.
    var file: String?

    /// Nil too if the two lists cannot be paired.
    package func translation(of name: String, into language: Language) -> String? {
        guard let list = translations[language], list.count == original.count, let index = index(of: name) else {
            return nil
        }
        return list[index].isEmpty ? nil : list[index]
    }

    /// Whatever its capitals.
    package func index(of name: String) -> Int? {
        original.firstIndex { TagTable.key(of: $0) == TagTable.key(of: name) }
    }
}

extension WrittenFields {
    func wording(of key: String) -> ItemWording {
        if let own = self[.fields]?.ownTexts.first(where: { $0.name == key }) {
            return ItemWording(original: own.texts, translations: own.translations, file: own.origin.file)
        }
        let field = key == ItemField.tileText.textKey ? .tileText : ItemField(writtenAs: key)
        guard let statement = field.flatMap(statement(of:)) else { return ItemWording() }
        return ItemWording(
            original: statement.value.texts, translations: statement.translations.mapValues(\.texts),
            isDefault: statement.source?.isDefault == true, file: statement.origin?.file)
    }
}

extension WrittenValue {
    fileprivate var texts: [String] {
        if case .text(let text) = typed { return [text] }
        return names
    }
}

extension AlbumItems {
    /// From all that describes the item.
    package func wording(of key: String, _ item: ItemSource) -> ItemWording {
        var placement = placement(of: item)
        placement.entry = item.entry.flatMap { album.facts.manifest?[$0].fields }
        return describer.sources.fields(of: placement).wording(of: key)
    }
}
