import Files
import Foundation

extension CacheFolder {
    /// The cache holds locked pictures and exact positions in the clear, so its folders are their owner's alone.
    private static let folderMode: mode_t = 0o700

    func prepare() throws(RenderFailure) {
        let isNew = FileStamp(path: renditionsFolder) == nil
        try makeFolders(for: "\(sitesFolder)/")
        // A new cache has nothing to shed, however much the first build puts in it.
        if isNew { try write(bytes: [], to: sweepMarker) }
        closeOpenParts()
    }

    /// Earlier releases left their folders open to all users. The folder around them may be the user's own, and stays
    /// as it is.
    private func closeOpenParts() {
        let names = CachePart.allCases.flatMap { $0.olderFolderNames + [$0.folderName] } + [Self.firstReleaseFolder]
        for folder in names.map({ "\(path)/\($0)" }) {
            var status = stat()
            guard lstat(folder, &status) == 0, EntryKind(mode: status.st_mode) == .folder else { continue }
            if status.st_mode & mode_t(S_IRWXO) != 0 { chmod(folder, Self.folderMode) }
        }
    }

    func write(bytes: [UInt8], to destination: String) throws(RenderFailure) {
        try place(at: destination) { (_, descriptor) throws(RenderFailure) in
            do throws(SystemError) { try writeAll(bytes, to: descriptor) } catch { throw failure(error.reason) }
        }
    }

    /// Has `fill` write a new file beside the destination, then renames it.
    func place(
        at destination: String, fill: (_ path: String, _ descriptor: Int32) throws(RenderFailure) -> Void
    ) throws(RenderFailure) {
        let temporary = "\(destination).\(Digest(value: .random(in: 0 ... .max)).hex).tmp"
        func create() -> Int32 { open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666) }
        var descriptor = create()
        if descriptor < 0 {
            try makeFolders(for: destination)
            descriptor = create()
        }
        guard descriptor >= 0 else { throw lastFailure }
        defer { close(descriptor) }
        do throws(RenderFailure) {
            try fill(temporary, descriptor)
            if rename(temporary, destination) == 0 { return }
            if errno == EISDIR { try? FileManager.default.removeItem(atPath: destination) }
            guard rename(temporary, destination) == 0 else { throw lastFailure }
        } catch {
            unlink(temporary)
            throw error
        }
    }

    /// Also mends a cache that was deleted during the build, or has a file where a folder belongs.
    func makeFolders(for file: String) throws(RenderFailure) {
        if let parent = parentPath(of: path) {
            try? FileManager.default.createDirectory(atPath: parent, withIntermediateDirectories: true)
        }
        guard mkdir(path, Self.folderMode) == 0 || errno == EEXIST else { throw lastFailure }
        let marker = open("\(path)/.gridsite-cache", O_RDONLY | O_CREAT | O_CLOEXEC | O_NONBLOCK, 0o666)
        guard marker >= 0 else { throw lastFailure }
        close(marker)
        for folder in [renditionsFolder, parentPath(of: file) ?? path] {
            if access("\(folder)/.", F_OK) != 0 { unlink(folder) }
            guard mkdir(folder, Self.folderMode) == 0 || errno == EEXIST else { throw lastFailure }
        }
    }

    private var lastFailure: RenderFailure { failure(SystemError().reason) }

    func failure(_ cause: String) -> RenderFailure {
        .cannotWrite("cannot write to the cache in \(path): \(cause); mend that, or choose another folder with --cache")
    }
}
