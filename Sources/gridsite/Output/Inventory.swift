import Files
import Foundation
import SiteModel

/// What the output folder holds now. It follows no link, and enters only folders that a build has used or will use.
struct Inventory: Sendable {
    struct StaleEntry {
        var path: String
        var isFolder: Bool
    }

    private(set) var kinds: [PathKey: EntryKind] = [:]
    /// Written by an earlier build, and no longer wanted. A folder follows what is in it.
    private(set) var stale: [StaleEntry] = []

    private var staleKeys = Set<PathKey>()
    private let record: OutputRecord
    private let wanted: FileSet

    init(of output: OutputFolder, record: OutputRecord, wanted: FileSet) throws(Diagnostic) {
        self.record = record
        self.wanted = wanted
        kinds.reserveCapacity(record.keys.count)
        _ = try add(Listing.of("", in: output, record: record, wanted: wanted).get(), of: output)
    }

    /// Whether removing the stale entries leaves nothing at this path.
    func isStale(_ key: PathKey) -> Bool { staleKeys.contains(key) }

    /// Returns whether all that the folder holds is stale.
    private mutating func add(_ listing: Listing, of output: OutputFolder) throws(Diagnostic) -> Bool {
        for entry in listing.entries { kinds[entry.key] = entry.kind }
        for file in listing.staleFiles { addStale(file, isFolder: false) }
        var staleCount = listing.staleFiles.count
        let below = listing.subfolders.concurrentMap { [record, wanted] in
            Listing.of($0, in: output, record: record, wanted: wanted)
        }
        for (subfolder, listing) in zip(listing.subfolders, below) {
            guard try add(listing.get(), of: output), wanted.folders[PathKey(subfolder)] == nil else { continue }
            addStale(subfolder, isFolder: true)
            staleCount += 1
        }
        return staleCount == listing.entries.count
    }

    private mutating func addStale(_ path: String, isFolder: Bool) {
        stale.append(StaleEntry(path: path, isFolder: isFolder))
        staleKeys.insert(PathKey(path))
    }
}

/// One folder of the output, without what its subfolders hold.
private struct Listing {
    var entries: [(key: PathKey, kind: EntryKind)] = []
    /// Those to enter.
    var subfolders: [String] = []
    var staleFiles: [String] = []

    static func of(_ folder: String, in output: OutputFolder, record: OutputRecord, wanted: FileSet)
        -> Result<Listing, Diagnostic>
    {
        var listing = Listing()
        do throws(SystemError) {
            try output.forEachEntry(in: folder.isEmpty ? "" : folder + "/") { path, key, kind in
                listing.entries.append((key, kind))
                if kind == .folder, wanted.folders[key] != nil || record.contains(key.asFolder) {
                    listing.subfolders.append(String(decoding: path, as: UTF8.self))
                } else if kind == .file, !wanted.hasFile(key), record.contains(key) {
                    listing.staleFiles.append(String(decoding: path, as: UTF8.self))
                }
            }
            return .success(listing)
        } catch {
            return .failure(error.diagnostic("cannot read the folder", file: output.display(folder)))
        }
    }
}
