import Files
import Foundation
import SiteModel

/// The output folder, held by this build alone for as long as the value lives.
final class OutputFolder: Sendable {
    /// As the user named it.
    let name: String
    /// Resolved.
    let path: String
    let handle: OpenFile
    private let createdFolders: [String]
    private let createdMarker: Bool

    /// Makes the folder if need be, waits for any other build of it, and marks it so that it is never taken for
    /// content. The lock is the system's, so a killed build leaves none behind.
    init(claiming path: String, name: String, onWait: () -> Void) throws(Diagnostic) {
        self.name = name
        self.path = path
        var created: [String] = []
        do throws(SystemError) {
            handle = try Self.lock(path, created: &created, onWait: onWait)
            createdMarker = handle.status(of: OutputRecord.fileName) == nil
            // An empty marker records nothing, and unlike a record it cannot be half written.
            if createdMarker { _ = try OpenFile(OutputRecord.fileName, within: handle, flags: O_CREAT | O_EXCL) }
        } catch {
            for folder in created.reversed() { rmdir(folder) }
            throw error.diagnostic("cannot write the output folder", file: name)
        }
        createdFolders = created
    }

    /// Nil if the record cannot be understood.
    func readRecord() throws(Diagnostic) -> OutputRecord? {
        guard let status = handle.status(of: OutputRecord.fileName), EntryKind(mode: status.st_mode) == .file else {
            return nil
        }
        do throws(SystemError) {
            let bytes = try OpenFile(OutputRecord.fileName, within: handle).readAll()
            return bytes.isEmpty ? OutputRecord() : OutputRecord(bytes: bytes)
        } catch {
            throw error.diagnostic("cannot read", file: display(OutputRecord.fileName))
        }
    }

    /// After a failure, takes away what claiming added, unless publishing has begun.
    func abandon() {
        guard createdMarker, handle.status(of: OutputRecord.fileName)?.st_size == 0 else { return }
        unlinkat(handle.descriptor, OutputRecord.fileName, 0)
        for folder in createdFolders.reversed() { rmdir(folder) }
    }

    /// Whether anything is in this folder of the output.
    func hasFiles(in folder: String) -> Bool {
        var hasEntries = false
        try? OpenFile(folder, within: handle, flags: O_DIRECTORY).forEachEntry { _, _ in hasEntries = true }
        return hasEntries
    }

    /// Visits what one folder holds. `prefix` is its path with a final slash, or empty for the top.
    /// A large site has very many entries, so each path comes as bytes.
    func forEachEntry(in prefix: String, _ visit: ([UInt8], PathKey, EntryKind) -> Void) throws(SystemError) {
        var path = Array(prefix.utf8)
        let start = path.count
        let name = prefix.isEmpty ? "." : String(decoding: path.dropLast(), as: UTF8.self)
        try OpenFile(name, within: handle, flags: O_NOFOLLOW).forEachEntry { name, kind in
            path.removeLast(path.count - start)
            path.append(contentsOf: UnsafeRawBufferPointer(start: name, count: strlen(name)))
            visit(path, path.withUnsafeBytes(PathKey.init(bytes:)), kind)
        }
    }

    func display(_ path: String) -> String { joinedPath(name, path) }

    private static func lock(_ path: String, created: inout [String], onWait: () -> Void) throws(SystemError)
        -> OpenFile
    {
        while true {
            try makeFolders(path, created: &created)
            let folder = try OpenFile(path, flags: O_RDONLY | O_DIRECTORY)
            if flock(folder.descriptor, LOCK_EX | LOCK_NB) != 0, errno == EWOULDBLOCK {
                onWait()
                try SystemError.check(flock(folder.descriptor, LOCK_EX))
            }
            // The build that we waited for may have failed, and removed the folder.
            if try folder.status().st_ino == folder.status(of: path)?.st_ino { return folder }
        }
    }

    private static func makeFolders(_ path: String, created: inout [String]) throws(SystemError) {
        guard entryKind(at: path) == nil else { return }
        if let parent = parentPath(of: path) { try makeFolders(parent, created: &created) }
        if mkdir(path, 0o777) == 0 { created.append(path) } else if errno != EEXIST { throw SystemError() }
    }
}
