import GridLayout

/// The tables of keys, from which the editor makes its forms.
package struct ViewedKeys: Encodable, Sendable {
    struct ItemKey: Encodable {
        let name: String
        /// How it is written: a case of `ItemField.Shape`.
        let shape: String
        /// Only one of the site's own fields has it.
        var label: String?
    }

    let item: [ItemKey]
    let page = PageKey.names + [InheritedKey.noindex.rawValue, AlbumKey.cover.rawValue]
    let album = PageKey.names + AlbumKey.names + InheritedKey.names
    let site = SettingKey.names + InheritedKey.names
    /// The keys that apply to each kind of grid.
    let layout = Dictionary(
        uniqueKeysWithValues: GridSpec.Kind.allCases.map { kind in
            (kind.rawValue, LayoutKey.allCases.filter { $0.applies(to: kind) }.map(\.rawValue))
        })
}

extension SourceView {
    package var keys: ViewedKeys {
        let keys = settings.archive.keys
        let builtIn = ItemField.written.filter { keys.builtIn.contains($0.name) && !ItemField.ofObjects.contains($0) }
            .compactMap { field in
                field.shape.map { ViewedKeys.ItemKey(name: field.name, shape: String("\($0)".prefix { $0.isLetter })) }
            }
        let own = keys.own.map {
            ViewedKeys.ItemKey(name: $0.name, shape: $0.isList ? "tags" : "text", label: $0.label)
        }
        return ViewedKeys(item: builtIn + own)
    }
}
