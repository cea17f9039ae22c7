import Foundation
import MediaModel

/// A regular file, open for reading. It is read and never mapped, since a mapped file that shrinks kills the process.
final class OpenFile {
    let path: String
    /// From before the first read.
    let stamp: FileStamp
    private let descriptor: Int32

    init(path: String) throws(MediaProblem) {
        // Opening a named pipe would otherwise wait for a writer.
        let descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
        guard descriptor >= 0 else { throw Self.lastProblem }
        var status = stat()
        guard fstat(descriptor, &status) == 0, status.st_mode & S_IFMT == S_IFREG else {
            close(descriptor)
            throw .unreadable("it is not a regular file")
        }
        self.path = path
        self.descriptor = descriptor
        stamp = FileStamp(status)
    }

    deinit { close(descriptor) }

    /// Fewer than `count` only at the end of the file.
    func bytes(at offset: Int = 0, count: Int = .max) throws(MediaProblem) -> [UInt8] {
        let wanted = max(0, min(count, stamp.size - offset))
        var problem: MediaProblem?
        let bytes = [UInt8](unsafeUninitializedCapacity: wanted) { buffer, filled in
            while filled < wanted, problem == nil, let start = buffer.baseAddress {
                let received = pread(descriptor, start + filled, wanted - filled, off_t(offset + filled))
                if received == 0 { break }
                if received > 0 { filled += received } else if errno != EINTR { problem = Self.lastProblem }
            }
        }
        if let problem { throw problem }
        return bytes
    }

    /// Takes little memory, however large the file.
    func digest() throws(MediaProblem) -> Digest {
        var offset = 0
        return try Digest { () throws(MediaProblem) in
            let piece = try bytes(at: offset, count: 1 << 18)
            offset += piece.count
            return piece
        }
    }

    private static var lastProblem: MediaProblem {
        .unreadable("the file cannot be read (\(String(cString: strerror(errno)))); check its permissions")
    }
}
