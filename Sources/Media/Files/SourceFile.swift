import Files
import Foundation
import MediaModel
import Synchronization

/// A regular file, open for reading. It is read and never mapped, since a mapped file that
/// shrinks kills the process.
final class SourceFile: Sendable {
    let path: String
    /// From before the first read.
    let stamp: FileStamp
    private let file: OpenFile
    /// Of a read whose caller could not throw.
    private let deferredProblem = Mutex<MediaProblem?>(nil)

    /// As much as is read at once of a file that streams.
    static let pieceLength = 1 << 18

    init(path: String) throws(MediaProblem) {
        let status: stat
        do throws(SystemError) {
            file = try OpenFile(path)
            status = try file.status()
        } catch {
            throw Self.problem(error)
        }
        guard EntryKind(mode: status.st_mode) == .file else { throw .unreadable("it is not a regular file") }
        stamp = FileStamp(status)
        self.path = path
    }

    /// Fewer than `count` only at the end of the file.
    func bytes(at offset: Int = 0, count: Int = .max) throws(MediaProblem) -> [UInt8] {
        let length = max(0, min(count, stamp.size - offset))
        // An array that cannot have its memory ends the process.
        if length > 4 * Self.pieceLength, let shortage = Shortage.present(bytes: length) {
            throw MediaProblem(shortage)
        }
        do {
            return try file.read(upTo: length, from: offset)
        } catch {
            throw Self.problem(error)
        }
    }

    /// Takes little memory, however large the file.
    func digest() throws(MediaProblem) -> Digest {
        var offset = 0
        return try Digest { () throws(MediaProblem) in
            let piece = try bytes(at: offset, count: Self.pieceLength)
            offset += piece.count
            return piece[...]
        }
    }

    private static func problem(_ error: SystemError) -> MediaProblem {
        if let shortage = Shortage(error) { return MediaProblem(shortage) }
        let cause = "the file cannot be read (\(error.reason))"
        let faultsOfTheDisk = [EIO, ESTALE, ETIMEDOUT, ENOTCONN, EHOSTDOWN, ENODEV]
        if faultsOfTheDisk.contains(error.code) {
            return .unavailable("\(cause); check the disk that holds it, and its connection")
        }
        return .unreadable("\(cause); check its permissions")
    }
}

/// Parsers and codecs take a failed read for the end of the file. So the failure is kept, and
/// `checkingReads` throws it in place of whatever they made of that.
extension SourceFile: ByteSource {
    var count: Int { stamp.size }

    func part(at offset: Int, count length: Int) -> Bytes? {
        guard offset >= 0, length >= 0, offset <= count, length <= count - offset else { return nil }
        do {
            let bytes = try bytes(at: offset, count: length)
            return bytes.count == length ? bytes[...] : nil
        } catch {
            deferredProblem.withLock { $0 = error }
            return nil
        }
    }

    func checkingReads<Value>(_ work: () throws(MediaProblem) -> Value) throws(MediaProblem) -> Value {
        let result = Result(catching: work)
        if let problem = deferredProblem.withLock({ $0 }) { throw problem }
        return try result.get()
    }
}
