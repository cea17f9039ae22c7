import Files
import SiteModel

/// The bytes of an artifact, ready to be read.
enum Content {
    case bytes([UInt8])
    case file(OpenFile)

    init(opening path: String, shownAs name: String) throws(Diagnostic) {
        do throws(SystemError) {
            self = .file(try OpenFile(path))
        } catch {
            throw error.diagnostic("cannot read", file: name)
        }
    }

    func bytes() throws(SystemError) -> [UInt8] {
        switch self {
        case .bytes(let bytes): bytes
        case .file(let file): try file.readAll()
        }
    }

    func size() throws(SystemError) -> Int {
        switch self {
        case .bytes(let bytes): bytes.count
        case .file(let file): try file.size()
        }
    }

    /// Fewer than `limit` bytes only at the end.
    func read(upTo limit: Int, from offset: Int) throws(SystemError) -> [UInt8] {
        switch self {
        case .bytes(let bytes): Array(bytes.dropFirst(offset).prefix(limit))
        case .file(let file): try file.read(upTo: max(0, min(limit, file.size() - offset)), from: offset)
        }
    }

    /// A file that cannot be read is not the same.
    func isSame(asFileAt path: String, within folder: OpenFile) -> Bool {
        guard let existing = try? OpenFile(path, within: folder) else { return false }
        switch self {
        case .bytes(let bytes): return (try? existing.holds(bytes)) ?? false
        case .file(let source): return (try? existing.holdsTheSame(as: source)) ?? false
        }
    }
}
