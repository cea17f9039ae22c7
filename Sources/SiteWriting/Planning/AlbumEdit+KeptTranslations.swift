import SiteModel

/// What becomes of an item's translations when their original is changed.
extension AlbumEdit {
    /// By item. A text keeps its translations, even those of the photo that it now overrules. A tag and a section are
    /// names, and a translation stays with its name.
    func keptTranslations(of key: String, becoming value: Value, in changed: [Int]) -> [Int: [ItemTranslation]] {
        let reader = album.reader
        guard reader.languages.areSeveral, reader.isText(key) else { return [:] }
        let kept =
            key == "section"
            ? keptHeadings(becoming: value.spelling, in: changed)
            : changed.flatMap { keptTranslations(of: key, becoming: value, in: $0) }
        return Dictionary(grouping: kept, by: \.item)
    }

    private func keptTranslations(of key: String, becoming value: Value, in item: Int) -> [ItemTranslation] {
        let old = items.wording(of: key, items.all[item])
        guard album.reader.isList(key) else {
            return old.isDefault || value.isNull ? [] : unchanged(old, of: key, in: item)
        }
        let names = value.texts
        return album.reader.languages.others.compactMap { language in
            // A list that cannot be paired has been reported, and is left for its owner to mend.
            guard let list = old.translations[language], list.count == old.original.count || list.isEmpty else {
                return nil
            }
            let texts = names.map { old.translation(of: $0, into: language) ?? "" }
            var kept = translation(of: names, as: texts, under: key, in: item, into: language)
            kept.isUnchanged = names == old.original
            return kept
        }
    }

    /// A section that is renamed as a whole keeps its translations. Items that leave one hand theirs to one that stays.
    private func keptHeadings(becoming title: String?, in changed: [Int]) -> [ItemTranslation] {
        let isChanged = Set(changed)
        let others = items.all.indices.filter { !isChanged.contains($0) && items.all[$0].rank != nil }
            .map { (item: $0, wording: items.wording(of: "section", items.all[$0])) }
        let olds = changed.map { items.wording(of: "section", items.all[$0]) }
        let isNewName = title.map { title in
            !(others.map(\.wording) + olds).contains { $0.index(of: title) != nil }
        }
        let isRenaming = isNewName == true && Set(olds.flatMap(\.original)).count == 1
        return zip(changed, olds).flatMap { item, old -> [ItemTranslation] in
            guard let name = old.original.first, !old.isDefault, !old.translations.isEmpty else { return [] }
            let own = unchanged(old, of: "section", in: item)
            let staying = others.filter { $0.wording.index(of: name) != nil }
            if title.flatMap(old.index) != nil || (isRenaming && staying.isEmpty) { return own }
            let removals = own.map(\.removal)
            guard let heir = staying.first?.item else { return removals }
            return removals
                + unchanged(old, of: "section", in: heir).filter { translation in
                    !staying.contains { $0.wording.translations[translation.language] != nil }
                }
        }
    }

    private func unchanged(_ wording: ItemWording, of key: String, in item: Int) -> [ItemTranslation] {
        album.reader.languages.others.compactMap { language in
            wording.translations[language]?.first.map {
                ItemTranslation(key: key, item: item, language: language, value: .text($0), isUnchanged: true)
            }
        }
    }
}
