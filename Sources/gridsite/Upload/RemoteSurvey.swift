import Files
import SiteModel

/// What a destination holds before an upload, and which of it is gridsite's.
struct RemoteSurvey {
    let records: FoundRecords
    /// What all the records together say of the files and folders that are there.
    private(set) var record: UploadRecord
    /// The staging folders of uploads that were cut short.
    let leftovers: [String]
    /// The folders at the top that gridsite has nothing to do with. Only damage to a record makes it look inside.
    private(set) var otherFolders: [String]
    /// By their paths, without the records and the leftovers.
    private(set) var entries: [Mark: Remote.Entry]
    /// A damaged record may have known these files, though they do not look like gridsite's.
    private(set) var strays: [String] = []

    var marker: Marker { records.marker }

    init(of remote: Remote, for site: BuiltSite) throws(Diagnostic) {
        let listed = try remote.topEntries()
        let records = try Self.records(among: listed, at: remote)
        let marker = records.marker
        self.records = records

        let wanted = Set(site.folders.filter { parentPath(of: $0) == nil }.map(marker.mark(path:)))
        let ours = wanted.union(records.merged(for: listed).folders)
        let folders = listed.filter(\.isFolder).map(\.path)
        let unknown = folders.filter { !ours.contains(marker.mark(path: $0)) }
        leftovers = unknown.filter(RecordName.isStagingFolder)
        otherFolders = unknown.filter { !RecordName.isStagingFolder($0) }

        let skipped = records.hasDamage ? leftovers : unknown
        let below = skipped.count == folders.count ? [] : try remote.allEntries(skipping: skipped)
        let bookkeeping = Set(leftovers)
        let all = (listed + below).filter { !bookkeeping.contains($0.path) && !Self.isRecord($0) }
        entries = Dictionary(zip(all.map(\.path).concurrentMap { marker.mark(path: $0) }, all)) { first, _ in first }
        record = records.merged(for: Array(entries.values))
        if records.hasDamage { try recoverForgottenFiles(besides: site, at: remote) }
    }

    func isOurs(_ entry: Remote.Entry, marked mark: Mark) -> Bool {
        entry.isFolder ? record.folders.contains(mark) : !entry.isLink && record.files[mark] != nil
    }

    func hasFile(_ path: String) -> Bool {
        entries[marker.mark(path: path)].map { !$0.isFolder && !$0.isLink } ?? false
    }

    private static func isRecord(_ entry: Remote.Entry) -> Bool {
        !entry.isFolder && entry.path.hasPrefix("gridsite-") && RecordName(entry.path) != nil
    }

    /// One that is past the limit counts as damaged.
    private static func records(among entries: [Remote.Entry], at remote: Remote) throws(Diagnostic) -> FoundRecords {
        let records = entries.filter(isRecord)
        let readable = records.filter { $0.size <= UploadRecord.byteLimit }.map(\.path)
        let folder = try remote.fetch(readable)
        var files: [(name: RecordName, bytes: [UInt8])] = []
        for name in records.compactMap({ RecordName($0.path) }) {
            do throws(SystemError) {
                let isReadable = readable.contains(name.path)
                files.append((name, isReadable ? try OpenFile(joinedPath(folder, name.path)).readAll() : []))
            } catch {
                throw Diagnostic(
                    .error, at: SourceLocation(file: remote.destination.name), "a record has gone before it was read",
                    remedy: "another upload may be running; publish again once it has ended")
            }
        }
        return try FoundRecords(files, in: remote.destination.name, ignoresCase: remote.abilities.ignoresCase)
    }

    /// Otherwise a page whose line the damage has taken would stay online for ever.
    private mutating func recoverForgottenFiles(besides site: BuiltSite, at remote: Remote) throws(Diagnostic) {
        let marker = marker
        let wanted = Set(site.files.map { marker.mark(path: $0.path) })
        let unwanted = entries.filter { !$1.isFolder && !$1.isLink && !wanted.contains($0) }
        let unknown = unwanted.filter { record.files[$0.key] == nil }.map(\.value.path)
        let pages = try OnlinePages(unwanted.values.map(\.path).filter { $0.hasSuffix(".html") }, at: remote)
        let recovered = pages.generated(among: unknown)
        strays = unknown.filter { !recovered.contains($0) }

        for path in recovered { record.files[marker.mark(path: path)] = UploadRecord.outdated }
        let ourFiles = entries.filter { record.files[$0.key] != nil }.map(\.value.path)
        let ourFolders = Set(ourFiles.flatMap(Removals.ancestors))
        record.folders.formUnion(ourFolders.map(marker.mark(path:)))
        otherFolders.removeAll(where: ourFolders.contains)
        let closed = Set(otherFolders)
        entries = entries.filter { !closed.contains(Removals.ancestors(of: $0.value.path).last ?? "") }
    }
}
