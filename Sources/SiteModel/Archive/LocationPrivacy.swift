import MediaModel
import Synchronization

/// Decides what is published of where pictures were taken. No exact position gets past it.
final class LocationPrivacy: Sendable {
    private let map: MapSettings
    /// The places in hidden zones, as `TagTable.key` spells them.
    private let hiddenNames = Mutex(Set<String>())

    init(map: MapSettings) {
        self.map = map
    }

    var hasHiddenZones: Bool { map.hasHiddenZones }

    /// Rounds an item's position, or takes it away. `recorded` is what its file says, which may have been overruled.
    func round(in fields: inout WrittenFields, recorded: RecordedMetadata) {
        guard let written = fields[.position] else { return }
        var exact: Position?
        if case .exactPosition(let position) = written { exact = position }
        let shown = exact.flatMap(map.rounded)
        let wasTakenInZone = map.hasHiddenZones && recorded.position.flatMap(mayBeInZone) == true
        let isInZone = exact.flatMap(mayBeInZone) ?? wasTakenInZone
        if exact != nil { fields[.position] = isInZone ? nil : shown.map { .ready(.position($0)) } }
        guard isInZone || wasTakenInZone else { return }

        let place = fields[.place]?.ready?.text
        let names = [recorded.place, isInZone ? place : nil].compactMap { $0 }.map(TagTable.key)
        hiddenNames.withLock { $0.formUnion(names) }
        if let place, names.contains(TagTable.key(of: place)) { fields[.place] = nil }
    }

    /// Nil if it rounds to no position.
    private func mayBeInZone(_ exact: Position) -> Bool? {
        let readings = exact.readings.compactMap(map.rounded)
        return readings.isEmpty ? nil : readings.contains(where: map.hides)
    }

    /// Once all items are drafted, takes the names of hidden places from those that may have been taken there too.
    func withoutHiddenPlaces(_ albums: [[SectionDraft]]) -> [[SectionDraft]] {
        let names = hiddenNames.withLock { $0 }
        guard !names.isEmpty else { return albums }
        func cleared(_ draft: ItemDraft) -> ItemDraft {
            guard draft[.position] == nil, let name = draft[.place]?.text else { return draft }
            var draft = draft
            if names.contains(TagTable.key(of: name)) { draft.fields[.place] = nil }
            return draft
        }
        return albums.map { sections in
            sections.map { SectionDraft(section: $0.section, items: $0.items.map(cleared)) }
        }
    }
}
