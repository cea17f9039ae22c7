import SiteModel

/// Holds today's subjects against the records of earlier uploads. What any one of them held back counts as held back.
struct History {
    let subjects: [Subject]
    /// There is one for each subject, in their order.
    private(set) var pasts: [Past]
    private(set) var nextRoll = Roll()
    /// It is nil unless over a quarter of the pictures of some record have gone.
    private(set) var greatLoss: Census.Loss?
    /// The same, counting only the pictures that are still there and cannot be read.
    private(set) var greatDamage: Census.Loss?
    /// These are the positions of the pictures that a record of format 1 has counted.
    private(set) var countedInFormat1 = Set<Int>()

    init(of subjects: [Subject], in records: FoundRecords) {
        self.subjects = subjects
        pasts = subjects.map { _ in Past(isInDoubt: records.areAllDamaged) }
        let samples = subjects.concurrentMap(\.samples)
        func marked(by marker: Marker) -> [MarkedSubject] {
            subjects.indices.concurrentMap { MarkedSubject(subjects[$0], samples: samples[$0], marker: marker) }
        }
        let own = marked(by: records.marker)
        for found in records.all {
            let isOwnKey = found.marker.key == records.marker.key
            let today = isOwnKey ? own : marked(by: found.marker)
            let matcher = RollMatcher(found.record.roll, subjects: today)
            addPasts(of: today, from: found.record, matcher: matcher)
            countLoss(since: found.record, of: today)
            if isOwnKey { for (path, entry) in matcher.absent { enrol(entry, at: path) } }
        }
        for index in own.indices { enrol(nextEntry(of: index, own[index], records), at: own[index].path) }
    }

    private mutating func addPasts(of today: [MarkedSubject], from record: UploadRecord, matcher: RollMatcher) {
        let counted = Set(record.census.pictures.compactMap(\.sample))
        for (index, subject) in today.enumerated() {
            pasts[index].add(matcher.past(of: subject))
            if record.roll.entries[subject.path] != nil { pasts[index].isInDoubt = false }
            if let sample = subject.entry.sample, counted.contains(sample) { countedInFormat1.insert(index) }
        }
    }

    private mutating func countLoss(since record: UploadRecord, of today: [MarkedSubject]) {
        let present = today.filter { !$0.isGone }.map { ($0.path, $0.entry) }
        let now = Roll(entries: Dictionary(present) { first, _ in first }).census
        let before =
            record.census.pictures.isEmpty ? record.roll.census : record.census.guessingWhatWasOnline(from: now)
        let loss = before.loss(by: now)
        if loss.isGreat { greatLoss = loss }
        let unreadableCount = today.count { $0.isGone && record.roll.entries[$0.path]?.isOnline == true }
        let damage = Census.Loss(missing: unreadableCount, total: loss.total)
        if damage.isGreat { greatDamage = damage }
    }

    /// A restriction ends only by going online without it, and for that an upload needs consent.
    private func nextEntry(of index: Int, _ marked: MarkedSubject, _ records: FoundRecords) -> Roll.Entry {
        var entry = marked.entry
        let earlier = pasts[index].restrictions
        // An album that is not on the map at all says nothing of whether a zone still holds.
        let lasting = entry.isOnline ? earlier.intersection(subjects[index].respected).intersection(.offMap) : earlier
        entry.restrictions.formUnion(lasting)
        if marked.isGone {
            let known = records.underOwnKey.compactMap { $0.record.roll.entries[marked.path]?.sample }
            entry.sample = known.first ?? entry.sample
        }
        return entry
    }

    /// Two tiles of one album may have the same text, and two records the same absent subject.
    private mutating func enrol(_ entry: Roll.Entry, at path: Mark) {
        nextRoll.entries[path, default: entry].restrictions.formUnion(entry.restrictions)
    }
}
