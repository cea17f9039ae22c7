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
        _ = try visit("", of: output)
    }

    /// Whether removing the stale entries leaves nothing at this path.
    func isStale(_ key: PathKey) -> Bool { staleKeys.contains(key) }

    /// Returns whether all that the folder holds is stale.
    private mutating func visit(_ folder: String, of output: OutputFolder) throws(Diagnostic) -> Bool {
        var path = folder.isEmpty ? [] : Array(folder.utf8) + [slash]
        let start = path.count
        var subfolders: [String] = []
        var isAllStale = true
        do throws(SystemError) {
            let handle = try OpenFile(folder.isEmpty ? "." : folder, within: output.handle, flags: O_NOFOLLOW)
            try handle.forEachEntry { name, kind in
                path.removeLast(path.count - start)
                path.append(contentsOf: UnsafeRawBufferPointer(start: name, count: strlen(name)))
                let key = path.withUnsafeBytes(PathKey.init(bytes:))
                kinds[key] = kind
                if kind == .folder, wanted.folders[key] != nil || record.contains(key.asFolder) {
                    subfolders.append(String(decoding: path, as: UTF8.self))
                } else if kind == .file, !wanted.hasFile(key), record.contains(key) {
                    addStale(String(decoding: path, as: UTF8.self), isFolder: false)
                } else {
                    isAllStale = false
                }
            }
        } catch {
            throw error.diagnostic("cannot read the folder", file: output.display(folder))
        }
        for subfolder in subfolders {
            if try visit(subfolder, of: output), wanted.folders[PathKey(subfolder)] == nil {
                addStale(subfolder, isFolder: true)
            } else {
                isAllStale = false
            }
        }
        return isAllStale
    }

    private mutating func addStale(_ path: String, isFolder: Bool) {
        stale.append(StaleEntry(path: path, isFolder: isFolder))
        staleKeys.insert(PathKey(path))
    }
}
