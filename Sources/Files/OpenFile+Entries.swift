import Foundation

package enum EntryKind: Sendable {
    case file, folder, link, other

    package init(mode: mode_t) {
        switch mode & S_IFMT {
        case S_IFREG: self = .file
        case S_IFDIR: self = .folder
        case S_IFLNK: self = .link
        default: self = .other
        }
    }
}

extension OpenFile {
    /// Lists this folder, in no order. On most file systems that takes no system call per entry.
    package func forEachEntry(_ body: (_ name: UnsafePointer<CChar>, EntryKind) -> Void) throws(SystemError) {
        // The stream takes over the descriptor that it is given, so it gets one of its own.
        let own = try SystemError.check(openat(descriptor, ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC))
        guard let stream = fdopendir(own) else { throw SystemError() }
        defer { closedir(stream) }
        let nameOffset = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
        while true {
            errno = 0
            guard let entry = readdir(stream) else { break }
            let name = (UnsafeRawPointer(entry) + nameOffset).assumingMemoryBound(to: CChar.self)
            if strcmp(name, ".") == 0 || strcmp(name, "..") == 0 { continue }
            switch Int(entry.pointee.d_type) {
            case Int(DT_REG): body(name, .file)
            case Int(DT_DIR): body(name, .folder)
            default: body(name, status(of: name).map { EntryKind(mode: $0.st_mode) } ?? .other)
            }
        }
        if errno != 0 { throw SystemError() }
    }

    /// Nil when this folder has no such entry.
    package func status(of name: UnsafePointer<CChar>, followingLinks: Bool = false) -> stat? {
        var status = stat()
        return fstatat(descriptor, name, &status, followingLinks ? 0 : AT_SYMLINK_NOFOLLOW) == 0 ? status : nil
    }
}
