import Synchronization

/// The records that runs of `render` have left, each run in a file with a name of its own.
///
/// Caches are merged by copying, and of two `<content>.record` files only one outlives that. The file that each run leaves does.
final class ShardRecords: Sendable {
    typealias Records = [Digest: RenderRecord]

    private let cache: CacheFolder
    /// Read when first asked for, which a build with nothing to render never does.
    private let merged = Mutex<Records?>(nil)

    init(in cache: CacheFolder) {
        self.cache = cache
    }

    func record(of content: Digest) -> RenderRecord? {
        merged.withLock { merged in
            if merged == nil { merged = cache.readShardRecords() }
            return merged?[content]
        }
    }

    func add(_ records: Records) throws(RenderFailure) {
        guard !records.isEmpty else { return }
        try cache.write(records, to: "\(cache.shardRecordsFolder)/\(Digest(value: .random(in: 0 ... .max)).hex).index")
    }
}

extension CacheFolder {
    var shardRecordsFolder: String { "\(renditionsFolder)/ledgers" }

    /// All of them as one.
    func readShardRecords() -> ShardRecords.Records {
        var merged = ShardRecords.Records()
        for file in CacheFile.all(in: shardRecordsFolder) {
            for (content, record) in read(ShardRecords.Records.self, at: file.path) ?? [:] {
                merged[content, default: RenderRecord()].addWork(of: record)
            }
        }
        return merged
    }
}
