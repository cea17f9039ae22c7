import MediaModel
import Synchronization

/// The records of all that one site uses, read in one piece so that a rebuild opens nothing else.
/// It also tells the sweep what to keep. Losing it costs a read of each record, and no encoding.
///
/// What was read from disk never changes, so a rebuild consults it without a lock.
final class RenderIndex: Sendable {
    struct Stored {
        var siteFolder: String
        var records: [Digest: RenderRecord]
    }

    private let stored: [Digest: RenderRecord]
    private let changed = Mutex<[Digest: RenderRecord]>([:])
    /// Whether the file on disk may differ from `stored`, or ought to.
    private let hasChanged = Atomic(false)
    /// A rejected file has no job, but its record is kept while the site asks about it.
    private let rejectionsInUse = Mutex(Set<Digest>())

    /// Forgets each rejection that `upholds` does not.
    init(_ records: [Digest: RenderRecord], upholding upholds: (Rejection) -> Bool) {
        stored = records
        for (content, record) in records {
            guard let rejection = record.rejection, !upholds(rejection) else { continue }
            update(content) { $0.rejection = nil }
        }
    }

    func record(of content: Digest) -> RenderRecord? {
        guard hasChanged.load(ordering: .acquiring) else { return stored[content] }
        return changed.withLock { $0[content] } ?? stored[content]
    }

    func rejection(of content: Digest) -> Rejection? {
        guard let rejection = record(of: content)?.rejection else { return nil }
        rejectionsInUse.withLock { _ = $0.insert(content) }
        return rejection
    }

    /// Gives the record as it then is.
    @discardableResult
    func update(_ content: Digest, _ change: (inout RenderRecord) -> Void) -> RenderRecord {
        changed.withLock { changed in
            let before = changed[content] ?? stored[content] ?? RenderRecord()
            var after = before
            change(&after)
            if after != before {
                changed[content] = after
                hasChanged.store(true, ordering: .releasing)
            }
            return after
        }
    }

    /// Keeps only what the jobs use, and the rejections of files that are still there.
    /// - Returns: The records to keep, whether they need writing, and the contents of which
    ///   something was let go.
    func settle(
        on jobs: [RenderJob]
    ) -> (records: [Digest: RenderRecord], needsWriting: Bool, released: [Digest]) {
        let wanted = wantedRecipes(of: jobs)
        let known = stored.merging(changed.withLock { $0 }) { _, newer in newer }
        var kept = known
        var released: [Digest] = []
        for (content, record) in known {
            guard let recipes = wanted[content] else {
                kept[content] = nil
                released.append(content)
                continue
            }
            if record.files.allSatisfy({ recipes.contains($0.recipe) }) { continue }
            kept[content]?.files.removeAll { !recipes.contains($0.recipe) }
            released.append(content)
        }
        if !released.isEmpty { hasChanged.store(true, ordering: .releasing) }
        return (kept, hasChanged.load(ordering: .acquiring), released)
    }

    private func wantedRecipes(of jobs: [RenderJob]) -> [Digest: [Digest]] {
        var wanted = [Digest: [Digest]](minimumCapacity: jobs.count)
        for content in rejectionsInUse.withLock({ $0 }) { wanted[content] = [] }
        for job in jobs {
            let recipes = job.renditions.map { $0.recipeDigest }
            // Copies of one photo are jobs of their own.
            if let others = wanted.updateValue(recipes, forKey: job.content) {
                wanted[job.content] = Array(Set(others + recipes))
            }
        }
        return wanted
    }
}

extension RenderIndex.Stored: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        siteFolder = try reader.next()
        records = try reader.next()
    }

    func store(in bytes: inout [UInt8]) {
        siteFolder.store(in: &bytes)
        records.store(in: &bytes)
    }
}

extension RenderJob {
    var content: Digest { Digest(hex: source.facts.contentHash) }
}
