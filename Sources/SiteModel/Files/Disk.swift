import Foundation

/// The few system calls that the loader makes. It only ever reads.
enum Disk {
    enum EntryType {
        case file, folder, link, special
    }

    struct Entry {
        var name: String
        var type: EntryType
        /// False if the name is not UTF-8, and so cannot be opened by `name`.
        var hasValidName: Bool
    }

    static var lastError: String { String(cString: strerror(errno)).lowercased() }

    /// Nil if the folder cannot be read.
    static func entries(of folder: String) -> [Entry]? {
        guard let stream = opendir(folder) else { return nil }
        defer { closedir(stream) }
        let nameOffset = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
        var entries: [Entry] = []
        while let entry = readdir(stream) {
            let bytes = UnsafeRawPointer(entry).advanced(by: nameOffset).assumingMemoryBound(to: CChar.self)
            let validName = String(validatingCString: bytes)
            let name = validName ?? String(cString: bytes)
            if name == "." || name == ".." { continue }
            let type: EntryType? =
                switch Int(entry.pointee.d_type) {
                case Int(DT_REG): .file
                case Int(DT_DIR): .folder
                default: self.type(at: folder + "/" + name)
                }
            entries.append(Entry(name: name, type: type ?? .special, hasValidName: validName != nil))
        }
        return entries
    }

    /// Of the path itself, not of what it may link to.
    static func type(at path: String) -> EntryType? {
        var status = stat()
        guard lstat(path, &status) == 0 else { return nil }
        return [S_IFREG: .file, S_IFDIR: .folder, S_IFLNK: .link][status.st_mode & S_IFMT] ?? .special
    }

    static func realPath(of path: String) -> String? {
        guard let resolved = realpath(path, nil) else { return nil }
        defer { free(resolved) }
        return String(cString: resolved)
    }

    static func text(at path: String, file: String) throws(Diagnostic) -> String {
        let location = SourceLocation(file: file)
        func failure() -> Diagnostic {
            Diagnostic(.error, at: location, "this file cannot be read: \(lastError)", remedy: "check its permissions")
        }
        guard let stream = fopen(path, "rb") else { throw failure() }
        defer { fclose(stream) }
        var status = stat()
        guard fstat(fileno(stream), &status) == 0 else { throw failure() }
        guard status.st_size <= Limit.textBytes else { throw Limit.textTooLarge(at: location) }
        let size = Int(status.st_size)
        let bytes = [UInt8](unsafeUninitializedCapacity: size) { buffer, count in
            count = buffer.baseAddress.map { fread($0, 1, size, stream) } ?? 0
        }
        guard ferror(stream) == 0 else { throw failure() }
        return try decodedText(bytes, file: file)
    }
}
