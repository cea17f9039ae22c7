import Files
import Foundation

/// What the file system said of a folder and its files when it was listed, so that `serve` can
/// tell whether it has changed without listing it again.
struct FolderStamps: Sendable {
    struct Stamped: Equatable {
        var path: String
        var stamp: FileStamp?

        init(_ path: String) {
            self.path = path
            stamp = FileStamp(path: path)
        }

        var isCurrent: Bool { FileStamp(path: path) == stamp }
    }

    /// One of several equal shares of a site's pictures. A look checks one share, so that it stays
    /// quick however many there are.
    struct Share {
        var number = 0
        var count = 1
    }

    /// The folder and its symbolic links. A change here may be to junk alone.
    private let hints: [Stamped]
    /// False if a file could still be added without a change to the folder's stamp.
    private let isSettled: Bool
    private let texts: [Stamped]
    private let pictures: [Stamped]

    /// `folder` was stamped before it was listed, so that no change can fall between the two.
    init(of contents: Listing.Contents, in folder: Stamped, wasSettled: Bool) {
        func stamped(_ name: String) -> Stamped { Stamped(folder.path + "/" + name) }
        // An ignored sidecar can still hide.
        let watched = contents.entries.filter { !$0.isIgnored || $0.kind.isText }
        isSettled = wasSettled
        hints = [folder] + contents.links.map(stamped)
        texts = watched.filter(\.kind.isText).map { stamped($0.name) }.filter { !Self.isLog($0) }
        pictures = watched.filter { !$0.kind.isText }.map { stamped($0.name) }
    }

    var pictureCount: Int { pictures.count }

    func isCurrent(checking share: Share) -> Bool {
        let positions = stride(from: share.number, to: pictures.count, by: share.count)
        return isSettled
            && hints.allSatisfy(\.isCurrent)
            && texts.allSatisfy(\.isCurrent)
            && positions.allSatisfy { pictures[$0].isCurrent }
    }

    func hasSameFiles(as other: FolderStamps) -> Bool {
        texts == other.texts && pictures == other.pictures
    }

    /// A log of our own messages, kept in the site folder, must not set off the next reload.
    private static func isLog(_ file: Stamped) -> Bool {
        file.stamp.map { logInodes.contains($0.inode) } ?? false
    }

    private static let logInodes: [UInt64] = [STDOUT_FILENO, STDERR_FILENO].compactMap { descriptor in
        var status = stat()
        let isFile = fstat(descriptor, &status) == 0 && EntryKind(mode: status.st_mode) == .file
        return isFile ? FileStamp(status).inode : nil
    }
}
