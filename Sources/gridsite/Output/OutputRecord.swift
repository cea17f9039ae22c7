import SiteModel

/// The files and folders that builds have written, kept in the output as its marker. It is published with the site,
/// so it holds only hashes, sorted: one line of 16 hexadecimal digits each, under a line that names the format.
struct OutputRecord: Equatable, Sendable {
    static let fileName = FolderMarker.output.fileName
    private static let header = Array("gridsite output 1".utf8)
    private static let digits = Array("0123456789abcdef".utf8)

    var keys = Set<PathKey>()

    init(keys: Set<PathKey> = []) { self.keys = keys }

    /// Nil if it is damaged or of another version. Git may have changed its line ends.
    init?(bytes: [UInt8]) {
        guard bytes.starts(with: Self.header + [0x0A]) || bytes.starts(with: Self.header + [0x0D]) else { return nil }
        keys.reserveCapacity(bytes.count / 17)
        var value: UInt64 = 0
        var length = 0
        for byte in bytes.dropFirst(Self.header.count) {
            switch byte {
            case 0x30...0x39, 0x61...0x66:
                value = value << 4 | UInt64(byte & 0x0F + 9 * (byte >> 6))
                length += 1
            case 0x0A where length == 16, 0x0D where length == 16:
                keys.insert(PathKey(value: value))
                length = 0
            case 0x0A where length == 0, 0x0D where length == 0: continue
            default: return nil
            }
        }
        guard length == 0 else { return nil }
    }

    var bytes: [UInt8] {
        var bytes = Self.header + [0x0A]
        bytes.reserveCapacity(bytes.count + keys.count * 17)
        for value in keys.map(\.value).sorted() {
            for shift in stride(from: 60, through: 0, by: -4) { bytes.append(Self.digits[Int(value >> shift & 15)]) }
            bytes.append(0x0A)
        }
        return bytes
    }

    func contains(_ key: PathKey) -> Bool { keys.contains(key) }
}
