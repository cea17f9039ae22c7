import Files
import MediaModel

/// A site's pictures and videos, behind a cache. Any thread may call any method.
package final class MediaLibrary: Sendable {
    let cache: CacheFolder
    let probes: ProbeIndex
    let renders: RenderIndex
    let shardRecords: ShardRecords
    let busyPictures = KeyedLock()
    /// Apart from the pictures, so that a poster never waits for its video.
    let busyVideos = KeyedLock()
    let isReadOnly: Bool
    /// Whether a rejection by an earlier run still stands.
    let upholds: @Sendable (Rejection) -> Bool
    private let siteFolder: String
    private let site: Digest
    private let probesPath: String

    /// A read-only library writes nothing, and so can probe but not render. With
    /// `retriesRejections`, files that an earlier run could not decode are tried again. A `shard` probes only some
    /// of the site's files, and so keeps its findings apart.
    package init(
        cacheFolder: String, siteFolder: String, isReadOnly: Bool, retriesRejections: Bool = false, shard: String? = nil
    ) throws {
        self.siteFolder = siteFolder
        self.isReadOnly = isReadOnly
        site = Digest(text: siteFolder)
        cache = CacheFolder(path: cacheFolder)
        if !isReadOnly { try cache.prepare() }
        upholds = { !retriesRejections && $0.isOfPresentTool }
        probesPath = cache.probesPath(ofSite: shard.map { Digest(text: "\(siteFolder)\0\($0)") } ?? site)
        probes = cache.read(ProbeIndex.self, at: probesPath) ?? ProbeIndex()
        shardRecords = ShardRecords(in: cache)
        let index = cache.read(RenderIndex.Stored.self, at: cache.indexPath(ofSite: site))
        renders = RenderIndex(index?.records ?? [:], upholding: upholds)
    }

    /// Records that the site uses these jobs' renditions and no others, and sheds what no site has
    /// used for long.
    package func save(using jobs: [RenderJob]) throws {
        guard !isReadOnly else { return }
        if probes.needsWriting { try cache.write(probes, to: probesPath) }
        let (records, needsWriting, released) = renders.settle(on: jobs)
        // What this site lets go of counts as used until today.
        for content in released { cache.touch(cache.recordPath(of: content)) }
        let path = cache.indexPath(ofSite: site)
        if needsWriting || !cache.touch(path) {
            try cache.write(RenderIndex.Stored(siteFolder: siteFolder, records: records), to: path)
        }
        cache.sweepIfDue()
    }

    /// Records the jobs' renditions for a later build, in whichever cache this one is copied into. It lets go of
    /// nothing, since the jobs may be only some of the site's.
    package func saveShardRecords(of jobs: [RenderJob]) throws {
        if probes.needsWriting { try cache.write(probes, to: probesPath) }
        var records = ShardRecords.Records()
        for job in jobs where shardRecords.record(of: job.content)?.covers(job) != true {
            records[job.content] = renders.record(of: job.content)
        }
        try shardRecords.add(records)
    }

    /// Records that the site uses what it did before. False if the cache no longer knows what that was.
    package func saveAsBefore() throws -> Bool {
        guard cache.touch(cache.indexPath(ofSite: site)) else { return false }
        if probes.needsWriting { try cache.write(probes, to: probesPath) }
        cache.sweepIfDue()
        return true
    }

    /// What `writeMemo` last stored for this site. Empty if that is missing or damaged.
    package func readMemo() -> [UInt64: UInt64] {
        cache.read([UInt64: UInt64].self, at: cache.memoPath(ofSite: site)) ?? [:]
    }

    /// Keeps the caller's notes on the site's documents, for as long as the cache knows the site.
    package func writeMemo(_ memo: [UInt64: UInt64]) throws {
        guard !isReadOnly else { return }
        try cache.write(memo, to: cache.memoPath(ofSite: site))
    }
}
