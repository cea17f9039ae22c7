import Foundation

/// Absolute, with every link resolved.
package func realPath(of path: String) throws(SystemError) -> String {
    guard let resolved = realpath(path, nil) else { throw SystemError() }
    defer { free(resolved) }
    return String(cString: resolved)
}

/// Absolute, with every link resolved, though its last parts need not exist yet.
package func resolvedPath(_ path: String) -> String {
    if let resolved = try? realPath(of: path) { return resolved }
    let parts = path.utf8.split(separator: slash)
    guard let last = parts.last, path != "." else { return path }
    let parent = resolvedPath(parentPath(of: String(Substring(path.utf8[..<last.endIndex]))) ?? ".")
    switch Substring(last) {
    case ".": return parent
    case "..": return parentPath(of: parent) ?? parent
    case let name: return joinedPath(parent, String(name))
    }
}

/// Nil for a bare name.
package func parentPath(of path: String) -> String? {
    guard let end = path.utf8.lastIndex(of: slash) else { return nil }
    return end == path.startIndex ? "/" : String(Substring(path.utf8[..<end]))
}

package func joinedPath(_ folder: String, _ name: String) -> String {
    folder.utf8.last == slash ? folder + name : folder + "/" + name
}

/// Whether `path` is `folder` or lies below it. Both are resolved.
package func isPath(_ path: String, within folder: String) -> Bool {
    joinedPath(path, "").utf8.starts(with: joinedPath(folder, "").utf8)
}

/// Nil when nothing is there.
package func entryKind(at path: String, followingLinks: Bool = true) -> EntryKind? {
    var status = stat()
    return (followingLinks ? stat(path, &status) : lstat(path, &status)) == 0 ? EntryKind(mode: status.st_mode) : nil
}

/// Paths are cut by bytes: to `String`, a slash with a combining mark after it is another character.
package let slash = UInt8(ascii: "/")
