import Files
import MediaModel

/// A regular file, open for reading. It is read and never mapped, since a mapped file that shrinks kills the process.
final class SourceFile {
    let path: String
    /// From before the first read.
    let stamp: FileStamp
    private let file: OpenFile

    init(path: String) throws(MediaProblem) {
        let kind: EntryKind
        do throws(SystemError) {
            file = try OpenFile(path)
            let status = try file.status()
            (stamp, kind) = (FileStamp(status), EntryKind(mode: status.st_mode))
        } catch {
            throw Self.problem(error)
        }
        guard kind == .file else { throw .unreadable("it is not a regular file") }
        self.path = path
    }

    /// Fewer than `count` only at the end of the file.
    func bytes(at offset: Int = 0, count: Int = .max) throws(MediaProblem) -> [UInt8] {
        do { return try file.read(upTo: max(0, min(count, stamp.size - offset)), from: offset) } catch {
            throw Self.problem(error)
        }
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

    private static func problem(_ error: SystemError) -> MediaProblem {
        .unreadable("the file cannot be read (\(error.reason)); check its permissions")
    }
}
