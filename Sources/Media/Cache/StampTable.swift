import Files
import Synchronization

/// What was found in each file, by the digest of its path. A finding is good while the file keeps
/// its stamp. Only the findings that this process asked for are stored again.
///
/// What was read from disk never changes, so a rebuild consults it without a lock.
final class StampTable<Finding: Storable>: Storable, Sendable {
    private let stored: [Digest: StampedFinding]
    private let added = Mutex<[Digest: StampedFinding]>([:])
    private let wasWritten = Atomic(false)

    init() {
        stored = [:]
    }

    func finding(for key: Digest, stamped stamp: FileStamp) -> Finding? {
        if let finding: Finding = stored[key]?.use(ifStamped: stamp) { return finding }
        return added.withLock { $0[key] }?.use(ifStamped: stamp)
    }

    func remember(_ finding: Finding, for key: Digest, stamped stamp: FileStamp) {
        let entry = StampedFinding(finding, stamp: stamp)
        stored[key]?.withdraw()
        added.withLock { $0[key] = entry }
    }

    func forget(_ key: Digest) {
        stored[key]?.withdraw()
        added.withLock { $0[key] = nil }
    }

    var needsWriting: Bool {
        if wasWritten.load(ordering: .relaxed) || added.withLock({ !$0.isEmpty }) { return true }
        return !stored.values.allSatisfy { $0.isUsed }
    }

    init(from reader: inout StoreReader) throws(DamagedStore) {
        stored = try reader.next()
    }

    func store(in bytes: inout [UInt8]) {
        wasWritten.store(true, ordering: .relaxed)
        let used = stored.filter { $0.value.isUsed }
        used.merging(added.withLock { $0 }) { _, newer in newer }.store(in: &bytes)
    }
}
