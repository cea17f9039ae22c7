/// Tells towns of one name apart by their states. A town with no namesake keeps its short name, and so its address.
struct Namesakes {
    private struct Town: Hashable {
        /// Each audience counts alone, so that no public name betrays what a locked album holds.
        var audience: Audience
        var name: String
    }

    /// `audiences` has that of each album.
    func toldApart(in albums: [[SectionDraft]], for audiences: [Audience]) -> [[SectionDraft]] {
        var longNames: [Town: Set<String>] = [:]
        for (sections, audience) in zip(albums, audiences) {
            for draft in sections.flatMap(\.items) {
                guard let town = town(of: draft, for: audience), let name = longName(of: draft) else { continue }
                longNames[town, default: []].insert(TagTable.key(of: name))
            }
        }
        let shared = Set(longNames.filter { $0.value.count > 1 }.keys)
        guard !shared.isEmpty else { return albums }

        func renamed(_ draft: ItemDraft, for audience: Audience) -> ItemDraft {
            guard let town = town(of: draft, for: audience), shared.contains(town) else { return draft }
            var draft = draft
            if let name = longName(of: draft) { draft.fields[.place] = .ready(.text(name)) }
            return draft
        }
        return zip(albums, audiences).map { sections, audience in
            sections.map { SectionDraft(section: $0.section, items: $0.items.map { renamed($0, for: audience) }) }
        }
    }

    private func town(of draft: ItemDraft, for audience: Audience) -> Town? {
        draft[.place]?.text.map { Town(audience: audience, name: TagTable.key(of: $0)) }
    }

    /// Nil unless whatever gave the item its place also names a state.
    private func longName(of draft: ItemDraft) -> String? {
        guard let long = draft.fields.statement(of: .placeWithState) else { return nil }
        return long.origin == draft.fields.statement(of: .place)?.origin ? long.value.ready?.text : nil
    }
}
