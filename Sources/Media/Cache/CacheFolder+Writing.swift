import Files
import Foundation

extension CacheFolder {
    func prepare() throws(RenderFailure) {
        let isNew = FileStamp(path: renditionsFolder) == nil
        try makeFolders(for: "\(sitesFolder)/")
        // A new cache has nothing to shed, however much the first build puts in it.
        if isNew { try write(bytes: [], to: sweepMarker) }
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
        try? FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
        let marker = open("\(path)/.gridsite-cache", O_RDONLY | O_CREAT | O_CLOEXEC | O_NONBLOCK, 0o666)
        guard marker >= 0 else { throw lastFailure }
        close(marker)
        for folder in [renditionsFolder, parentPath(of: file) ?? path] {
            if access("\(folder)/.", F_OK) != 0 { unlink(folder) }
            guard mkdir(folder, 0o777) == 0 || errno == EEXIST else { throw lastFailure }
        }
    }

    private var lastFailure: RenderFailure { failure(SystemError().reason) }

    func failure(_ cause: String) -> RenderFailure {
        .cannotWrite("cannot write to the cache in \(path): \(cause); mend that, or choose another folder with --cache")
    }
}
