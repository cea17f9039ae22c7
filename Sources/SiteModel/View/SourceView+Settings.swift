extension SourceView {
    /// What `gridsite.yaml` says.
    package var siteSettings: [String: ViewedValue] { values(of: configuration.written, source: .own) }

    /// The nearest value of each key.
    func settings(of place: PagePlace) -> [String: ViewedValue] {
        var values = values(
            of: configuration.written.filter { InheritedKey.names.contains($0.name) }, source: .inherited)
        let folder = place.album.folder
        let outer = place.prose == nil ? gate.content.tree.parent(of: folder) : folder
        for source in outer.map({ gate.content[$0].inheritance.sources }) ?? [] {
            values[source.key] = original(of: source.value, under: source.key).map {
                ViewedValue(value: $0, source: .inherited, file: source.file)
            }
        }
        // The value `folder` is not inherited.
        if place.album.album.settings.grouping == .none { values[InheritedKey.groupBy.rawValue] = nil }
        return self.values(of: place.facts.written, source: .own).filled(from: values)
    }

    /// Of two with one name, the first holds: a translation that holds its page back comes before the original. The
    /// tags that each of them excludes are added up.
    private func values(of fields: [Field], source: ViewedValue.Source) -> [String: ViewedValue] {
        Dictionary(grouping: fields, by: \.name).compactMapValues { same in
            let field = same.first { !$0.node.isNull } ?? same[0]
            var value = original(of: field.node, under: field.name)
            if field.name == InheritedKey.excludeTags.rawValue, same.count > 1 {
                value = .list(same.flatMap(\.elements).map(\.node.param))
            }
            return value.map { ViewedValue(value: $0, source: source, file: field.file.name) }
        }
    }

    /// Without its translations. Those in a list stay, since a form writes the whole of it back.
    private func original(of node: Node, under key: String) -> Param? {
        let languages = settings.languages
        guard let entries = node.entries, languages.areSeveral else { return node.param }
        guard entries.contains(where: { languages[code: $0.key] != nil }) else {
            let inner = entries.compactMap { entry in original(of: entry.value, under: "").map { (entry.key, $0) } }
            return .map(Dictionary(inner) { first, _ in first })
        }
        if PageTranslation.flagKeys.contains(key) {
            return .flag(entries.contains { $0.value.text.flatMap { boolean($0, inTable: false) } == true })
        }
        return entries.first { languages[code: $0.key]?.isOwn == true }?.value.param
    }
}
