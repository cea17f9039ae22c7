import SiteModel

/// Finds today's subjects in the roll of an earlier upload: by their paths, and then by their content.
struct RollMatcher {
    private let roll: Roll
    private let today: [Mark: Roll.Entry]
    /// The entries that a subject with their sample, or their ending, may have come from.
    private var origins: [Mark: [Roll.Entry]] = [:]

    init(_ roll: Roll, subjects: [MarkedSubject]) {
        self.roll = roll
        today = Dictionary(subjects.map { ($0.path, $0.entry) }) { first, _ in first }
        for (path, entry) in roll.entries where mayBeOrigin(entry, at: path) {
            for case let mark? in [entry.sample, entry.ending] { origins[mark, default: []].append(entry) }
        }
    }

    func past(of subject: MarkedSubject) -> Past {
        let own = roll.entries[subject.path]
        var past = own.map(Past.init) ?? Past()
        // A page that is online is known by its address, whatever picture it now starts with.
        let isAsBefore = own?.isOnline == true && (own?.sample == subject.entry.sample || !subject.entry.isPicture)
        let known = [subject.entry.sample, subject.entry.ending].compactMap { $0 }.first { origins[$0] != nil }
        if !isAsBefore, let known { past.add(self.past(ofContent: known)) }
        return past
    }

    /// What is absent from one upload may come back, so the next roll keeps what held it back.
    var absent: [Mark: Roll.Entry] {
        let online = Set(today.values.filter { $0.isOnline && $0.isPicture }.map(\.sample))
        let held = roll.entries.filter { path, entry in
            let hasMoved = entry.isPicture && entry.sample != nil && online.contains(entry.sample)
            return today[path] == nil && !entry.restrictions.isEmpty && !hasMoved
        }
        return held.mapValues { entry in
            var entry = entry
            entry.isOnline = false
            return entry
        }
    }

    /// Content that was online in several places was as open as they were together.
    private func past(ofContent sample: Mark) -> Past {
        let entries = origins[sample] ?? []
        let online = entries.filter(\.isOnline).map(Past.init)
        guard let first = online.first else { return entries.reduce(into: Past()) { $0.add(Past($1)) } }
        return Past(
            restrictions: online.reduce(first.restrictions) { $0.intersection($1.restrictions) },
            wasPublic: online.contains(where: \.wasPublic))
    }

    private func mayBeOrigin(_ entry: Roll.Entry, at path: Mark) -> Bool {
        guard let now = today[path] else { return true }
        // Two pages may well have the same words, or start with the same picture.
        guard entry.isPicture else { return false }
        // People keep their originals in a hidden folder, and copy out what they publish.
        let wasKeptAway = !entry.restrictions.isDisjoint(with: [.hidden, .unnamed])
        let staysAway = wasKeptAway && !now.isOnline && now.sample == entry.sample
        return !staysAway
    }
}
