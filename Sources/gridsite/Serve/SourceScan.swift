import Files
import Foundation
import SiteModel

/// One look at the site's source: a number that changes when any file of it does. Looking, unlike the system's
/// notifications, also works on network and container mounts, has no limit on folders, and does not care how an
/// editor saves.
struct SourceScan {
    private struct Identity: Hashable {
        var device: dev_t
        var inode: ino_t

        init(_ status: stat) { (device, inode) = (status.st_dev, status.st_ino) }
    }

    private(set) var fingerprint = 0
    private let site: String
    private let followsLinks: Bool
    private var seen = Set<Identity>()
    private var logs: [Identity] = []

    init(site: String, followsLinks: Bool) {
        self.site = site
        self.followsLinks = followsLinks
        // A log of our own messages, kept in the site folder, must not set off the next rebuild.
        for descriptor in [STDOUT_FILENO, STDERR_FILENO] {
            var status = stat()
            if fstat(descriptor, &status) == 0 { logs.append(Identity(status)) }
        }
        let hasContentFolder = entryKind(at: joinedPath(site, "content")) == .folder
        visit(site, only: hasContentFolder ? ["content", "static", "templates"] : nil, keepsDotFiles: false)
    }

    private mutating func visit(_ path: String, only chosen: [String]? = nil, keepsDotFiles: Bool) {
        guard let folder = try? OpenFile(path, flags: O_DIRECTORY), let own = try? folder.status(),
            seen.insert(Identity(own)).inserted,
            folder.status(of: FolderMarker.output.fileName) == nil,
            folder.status(of: FolderMarker.cache.fileName) == nil
        else { return }
        note(path, own.st_mode)
        var subfolders: [(name: String, isLink: Bool)] = []
        try? folder.forEachEntry { entry, kind in
            let name = String(cString: entry)
            guard Self.matters(name, keepsDotFiles: keepsDotFiles),
                let status = folder.status(of: entry, followingLinks: true), !logs.contains(Identity(status))
            else { return }
            if EntryKind(mode: status.st_mode) == .folder {
                if chosen?.contains(name) ?? true { subfolders.append((name, kind == .link)) }
            } else {
                note(name, own.st_ino, FileStamp(status))
            }
        }
        for (name, isLink) in subfolders {
            let next = isLink ? resolvedPath(joinedPath(path, name)) : joinedPath(path, name)
            if isLink { note(path, name, next) }
            guard followsLinks || isPath(next, within: site) else { continue }
            visit(next, keepsDotFiles: keepsDotFiles || chosen != nil && name == "static")
        }
    }

    /// Leaves out editors' swap and backup files, and what the loader never reads.
    private static func matters(_ name: String, keepsDotFiles: Bool) -> Bool {
        if name.utf8.last == UInt8(ascii: "~") { return false }
        guard name.utf8.first == UInt8(ascii: ".") else { return true }
        return name == ".nomedia" || keepsDotFiles && name != ".git" && !name.hasSuffix(".swp")
    }

    /// A sum, so that the order of a folder's entries does not count.
    private mutating func note<each Fact: Hashable>(_ facts: repeat each Fact) {
        var hasher = Hasher()
        repeat hasher.combine(each facts)
        fingerprint &+= hasher.finalize()
    }
}
