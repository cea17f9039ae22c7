import Files
import Foundation

/// What the loader reads from the disk. It never writes.
enum Disk {
    struct Entry {
        var name: String
        var type: EntryKind
        /// False if the name is not UTF-8, and so cannot be opened by `name`.
        var hasValidName: Bool
    }

    static func entries(of folder: String) throws(SystemError) -> [Entry] {
        var entries: [Entry] = []
        try OpenFile(folder, flags: O_DIRECTORY).forEachEntry { name, kind in
            let validName = String(validatingCString: name)
            entries.append(Entry(name: validName ?? String(cString: name), type: kind, hasValidName: validName != nil))
        }
        return entries
    }

    /// Of the path itself, not of what it may link to.
    static func type(at path: String) -> EntryKind? { entryKind(at: path, followingLinks: false) }

    static func text(at path: String, file: String) throws(Diagnostic) -> SourceText {
        try SourceText(decoding: bytes(at: path, file: file), file: file)
    }

    static func bytes(at path: String, file: String) throws(Diagnostic) -> [UInt8] {
        let location = SourceLocation(file: file)
        let bytes: [UInt8]?
        do throws(SystemError) {
            let opened = try OpenFile(path)
            bytes = try opened.size() <= Limit.textBytes ? opened.readAll() : nil
        } catch {
            let cause = "this file cannot be read: \(error.reason)"
            throw Diagnostic(.error, at: location, cause, remedy: "check its permissions")
        }
        guard let bytes else { throw Limit.textTooLarge(at: location) }
        return bytes
    }
}
