import GridEmitter
import Sealing
import SiteModel
import Synchronization

/// Gives the files that a locked document refers to the addresses that only the lock's script can answer.
final class SealedLinks: Sendable {
    private static let start = Array("assets/".utf8)

    /// By the address that a file would have without a lock.
    private let names: [String: String]
    private let replaced = Mutex(Set<String>())

    init(_ names: some Sequence<(PlannedFile, SealedName)>) {
        self.names = Dictionary(
            uniqueKeysWithValues: names.map { (percentEncoded($0.path), $1.text + Self.ending(of: $0)) })
    }

    /// Whether some document so far has referred to the file.
    func hasReplaced(_ address: String) -> Bool { replaced.withLock { $0.contains(address) } }

    /// `lockFolder` is that of the lock page.
    func replacing(in document: [UInt8], readAt lockFolder: String) -> [UInt8] {
        // `page` is reserved, so no album is called that.
        let folder = Array((percentEncoded(lockFolder) + "page/").utf8)
        var result: [UInt8] = []
        var found: [String] = []
        var rest = document[...]
        while let start = rest.firstRange(of: Self.start)?.lowerBound {
            let written = rest[start...].prefix(while: Self.isOfAddress)
            let address = String(decoding: written, as: UTF8.self)
            result += rest[..<start]
            if let name = names[address] {
                found.append(address)
                result += folder + name.utf8
            } else {
                result += written
            }
            rest = rest[written.endIndex...]
        }
        replaced.withLock { $0.formUnion(found) }
        return result + rest
    }

    private static func isOfAddress(_ byte: UInt8) -> Bool {
        switch Unicode.Scalar(byte) {
        case "a"..."z", "A"..."Z", "-"..."9", "_", "~", "%": true
        default: false
        }
    }

    /// The ending tells the file's type. An untouched file keeps its name in the fragment, which no host is sent.
    private static func ending(of file: PlannedFile) -> String {
        let name = percentEncoded(file.path).split(separator: "/").last ?? ""
        let type = name.split(separator: ".").last?.lowercased() ?? ""
        let isPlain = (1...5).contains(type.count) && type.allSatisfy { $0.isLetter || $0.isNumber }
        let ending = isPlain ? "." + type : ".bin"
        guard case .attachment(let attachment) = file else { return ending }
        return ending + "#" + percentEncoded(attachment.fileName)
    }
}
