import Files
import Media

/// Stands for a path in the output without spelling it.
struct PathKey: Hashable, Sendable {
    var value: UInt64

    init(value: UInt64) { self.value = value }
    init(bytes: UnsafeRawBufferPointer) { value = hash64(bytes) }

    init(_ path: String) {
        var path = path
        self = path.withUTF8 { PathKey(bytes: UnsafeRawBufferPointer($0)) }
    }

    /// The key of the folder that holds `path`, made without a string. Nil at the top.
    init?(parentOf path: String) {
        var path = path
        let key = path.withUTF8 { bytes in
            bytes.lastIndex(of: slash).map {
                PathKey(bytes: UnsafeRawBufferPointer(start: bytes.baseAddress, count: $0))
            }
        }
        guard let key else { return nil }
        self = key
    }

    /// How a folder at this path is recorded, so that it is not taken for a file there.
    var asFolder: PathKey { PathKey(value: ~value) }
}
