import Files

/// What was found in each file, by the digest of its path. A finding is good while the file keeps its stamp.
struct StampTable<Finding: Storable & Sendable>: Sendable {
    fileprivate struct Entry {
        var stamp: FileStamp
        var finding: Finding
        /// By this process.
        var isUsed: Bool
    }

    private var entries: [Digest: Entry] = [:]
    private var hasChanged = false

    init() {}

    mutating func use(_ key: Digest, stamped stamp: FileStamp) -> Finding? {
        guard let position = entries.index(forKey: key), entries.values[position].stamp == stamp else { return nil }
        entries.values[position].isUsed = true
        return entries.values[position].finding
    }

    mutating func remember(_ finding: Finding, for key: Digest, stamped stamp: FileStamp) {
        entries[key] = Entry(stamp: stamp, finding: finding, isUsed: true)
        hasChanged = true
    }

    mutating func forget(_ key: Digest) {
        entries[key] = nil
        hasChanged = true
    }

    /// Drops the files that nobody asked about, and says whether the table differs from when it last settled.
    mutating func settle() -> Bool {
        defer { hasChanged = false }
        guard entries.values.contains(where: { !$0.isUsed }) else { return hasChanged }
        entries = entries.filter(\.value.isUsed)
        return true
    }

    var findings: [Finding] { entries.values.map(\.finding) }
}

extension StampTable: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) { entries = try reader.next() }
    func store(in bytes: inout [UInt8]) { entries.store(in: &bytes) }
}

extension StampTable.Entry: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        stamp = FileStamp(
            size: try reader.next(), inode: try reader.next(), modified: try reader.next(), changed: try reader.next())
        finding = try reader.next()
        isUsed = false
    }

    func store(in bytes: inout [UInt8]) {
        stamp.size.store(in: &bytes)
        stamp.inode.store(in: &bytes)
        stamp.modified.store(in: &bytes)
        stamp.changed.store(in: &bytes)
        finding.store(in: &bytes)
    }
}
