import Files
import Foundation
import SiteModel

/// A folder inside the output where changed files gather, in the site's own tree, until all of them are ready.
/// Being on the same disk, each is then put in place by a rename, which cannot be seen half done.
struct Staging: Sendable {
    static let name = ".gridsite-staging"

    let output: OutputFolder

    static func path(for path: String) -> String { name + "/" + path }

    /// Also clears what a killed build left.
    func remove() throws(Diagnostic) {
        guard output.handle.status(of: Self.name) != nil else { return }
        do {
            try FileManager.default.removeItem(atPath: joinedPath(output.path, Self.name))
        } catch {
            let location = SourceLocation(file: output.display(Self.name))
            throw Diagnostic(.error, at: location, "cannot remove this leftover of a build", remedy: "delete it")
        }
    }

    func write(_ content: Content, to path: String) throws(Diagnostic) {
        do throws(SystemError) {
            let file = try create(Self.path(for: path))
            switch content {
            case .bytes(let bytes): try file.write(bytes)
            case .file(let source): try file.copy(from: source)
            }
        } catch {
            throw error.diagnostic("cannot write", file: output.display(path))
        }
    }

    func discard(_ path: String) { unlinkat(output.handle.descriptor, Self.path(for: path), 0) }

    private func create(_ path: String) throws(SystemError) -> OpenFile {
        let flags = O_WRONLY | O_CREAT | O_EXCL
        do {
            return try OpenFile(path, within: output.handle, flags: flags)
        } catch {
            guard error.code == ENOENT else { throw error }
            try makeFolder(above: path)
            return try OpenFile(path, within: output.handle, flags: flags)
        }
    }

    private func makeFolder(above path: String) throws(SystemError) {
        guard let folder = parentPath(of: path), output.handle.status(of: folder) == nil else { return }
        try makeFolder(above: folder)
        // A web server that runs as another user cannot look inside.
        let mode: mode_t = folder == Self.name ? 0o700 : 0o777
        if mkdirat(output.handle.descriptor, folder, mode) != 0, errno != EEXIST { throw SystemError() }
    }
}
