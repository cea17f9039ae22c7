import SiteModel

/// All the records that were found in one place. There are several after uploads that overlapped or were cut short, and
/// after two first uploads they have different keys. None counts for more than another.
struct FoundRecords {
    struct Found {
        let name: RecordName
        let marker: Marker
        let record: UploadRecord
        let isWhole: Bool
        /// Format 1 has no roll.
        let hasRoll: Bool

        var liveClaims: [Mark: UInt64] {
            let today = UploadRecord.today
            return record.claims.filter { $0.value >= today }
        }
    }

    let all: [Found]
    /// It has the key of the next record.
    let marker: Marker

    /// `place` is the name of their folder, for a message.
    init(_ files: [(name: RecordName, bytes: [UInt8])], in place: String, ignoresCase: Bool) throws(Diagnostic) {
        var all: [Found] = []
        for (name, bytes) in files.sorted(by: { $0.name.path < $1.name.path }) {
            let reading = UploadRecord.read(bytes)
            guard !reading.isOfLaterFormat else {
                let location = SourceLocation(file: place)
                throw Diagnostic(
                    .error, at: location, "a later gridsite has published here", remedy: "upgrade this one")
            }
            let marker = Marker(key: name.key, ignoresCase: ignoresCase)
            all.append(
                Found(
                    name: name, marker: marker, record: reading.record, isWhole: reading.isWhole,
                    hasRoll: reading.format != 1))
        }
        self.all = all
        // A claim cannot be put under another key, since nobody knows its path.
        let chosen = all.first { !$0.liveClaims.isEmpty } ?? all.first { $0.record != UploadRecord() }
        marker = chosen?.marker ?? Marker(key: RecordName.newKey(), ignoresCase: ignoresCase)
    }

    var hasDamage: Bool { all.contains { !$0.isWhole } }
    var areAllDamaged: Bool { hasDamage && !all.contains(where: \.isWhole) }
    var hasWholeRoll: Bool { all.contains { $0.isWhole && $0.hasRoll } }

    var underOwnKey: [Found] { all.filter { $0.marker.key == marker.key } }

    /// The next record takes these over.
    var claims: [Mark: UInt64] { underOwnKey.reduce([:]) { $0.merging($1.liveClaims, uniquingKeysWith: max) } }

    /// These may be deleted once the next record is written.
    var replaceable: [Found] { all.filter { $0.marker.key == marker.key || $0.liveClaims.isEmpty } }

    /// All that any record says of these files and folders, under the key of the next record.
    func merged(for entries: [Remote.Entry]) -> UploadRecord {
        var merged = UploadRecord()
        let paths = entries.map(\.path)
        let marks = paths.concurrentMap { [marker] in marker.mark(path: $0) }
        var claimed = Set<Mark>()
        for found in all {
            let isOwnKey = found.marker.key == marker.key
            let claims = found.liveClaims
            for (path, mark) in zip(paths, marks) {
                let theirs = isOwnKey ? mark : found.marker.mark(path: path)
                if claims[theirs] != nil { claimed.insert(mark) }
                if found.record.folders.contains(theirs) { merged.folders.insert(mark) }
                guard let version = found.record.files[theirs] else { continue }
                merged.add(version: isOwnKey ? version : min(version, UploadRecord.outdated), ofFile: mark)
            }
        }
        for (entry, mark) in zip(entries, marks) where claimed.contains(mark) {
            if entry.isFolder {
                merged.folders.insert(mark)
            } else if merged.files[mark] == nil {
                merged.files[mark] = UploadRecord.unsettled
            }
        }
        return merged
    }
}
