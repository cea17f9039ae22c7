import Files
import Foundation

/// A file in the cache with a name of our making. The sweep deletes no other.
struct CacheFile {
    let path: String
    /// Of the content or the site that the file is about.
    let subject: Digest
    /// Of a rendition.
    let recipe: Digest?
    let isTemporary: Bool

    private static let endings = ["", "index", "probes", "record"]
    private static let renditionEndings = ["webp", "jpg", "avif", "svg", "mp4", "m4a", "tiles"]

    /// Nil unless the name is `<digest>[-<digest>][.<ending>][.<hex>.tmp]`.
    init?(name: String, in folder: String) {
        var parts = name.split(separator: ".", omittingEmptySubsequences: false)
        isTemporary = parts.count > 2 && parts.last == "tmp"
        if isTemporary { parts.removeLast(2) }
        let words = parts[0].split(separator: "-", omittingEmptySubsequences: false)
        let digests = words.compactMap(Self.digest)
        guard digests.count == words.count, (1...2).contains(digests.count) else { return nil }
        subject = digests[0]
        recipe = digests.dropFirst().first
        let allowed = recipe == nil ? Self.endings : Self.renditionEndings
        guard allowed.contains(parts.dropFirst().joined(separator: ".")) else { return nil }
        path = "\(folder)/\(name)"
    }

    static func all(in folder: String) -> [CacheFile] {
        names(in: folder).compactMap { CacheFile(name: $0, in: folder) }
    }

    /// The folders `00` to `ff`, as far as they exist.
    static func shards(in folder: String) -> [String] {
        names(in: folder)
            .filter { $0.utf8.count == 2 && UInt8($0, radix: 16) != nil }
            .map { "\(folder)/\($0)" }
    }

    var age: Int { Self.age(of: path) }

    /// In days. What is not there is as old as can be.
    static func age(of path: String) -> Int { FileStamp(path: path)?.daysSinceModified ?? .max }

    func delete() { unlink(path) }

    private static func digest(_ word: Substring) -> Digest? {
        guard word.utf8.count == 16 else { return nil }
        return UInt64(word, radix: 16).map(Digest.init(value:))
    }

    private static func names(in folder: String) -> [String] {
        (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
    }
}
