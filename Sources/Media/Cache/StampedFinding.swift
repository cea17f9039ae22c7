import Files
import Synchronization

/// An entry of a `StampTable`. It stays in its stored form until it is asked for, so that loading
/// and saving a table only copy bytes, and all the cores share the decoding.
final class StampedFinding: Storable, Sendable {
    private let stamp: FileStamp
    private let encoded: [UInt8]
    private let wasUsed = Atomic(false)
    private let wasWithdrawn = Atomic(false)

    init(_ finding: some Storable, stamp: FileStamp) {
        var bytes: [UInt8] = []
        finding.store(in: &bytes)
        self.stamp = stamp
        encoded = bytes
    }

    /// By this process.
    var isUsed: Bool { wasUsed.load(ordering: .relaxed) && !wasWithdrawn.load(ordering: .relaxed) }

    func use<Finding: Storable>(ifStamped present: FileStamp) -> Finding? {
        guard stamp == present, !wasWithdrawn.load(ordering: .relaxed) else { return nil }
        wasUsed.store(true, ordering: .relaxed)
        var reader = StoreReader(encoded)
        return try? Finding(from: &reader)
    }

    func withdraw() { wasWithdrawn.store(true, ordering: .relaxed) }

    init(from reader: inout StoreReader) throws(DamagedStore) {
        stamp = FileStamp(
            size: try reader.next(),
            inode: try reader.next(),
            modified: try reader.next(),
            changed: try reader.next())
        encoded = Array(try reader.run())
    }

    func store(in bytes: inout [UInt8]) {
        stamp.size.store(in: &bytes)
        stamp.inode.store(in: &bytes)
        stamp.modified.store(in: &bytes)
        stamp.changed.store(in: &bytes)
        encoded.count.store(in: &bytes)
        bytes += encoded
    }
}
