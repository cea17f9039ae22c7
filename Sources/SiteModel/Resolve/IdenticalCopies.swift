import Files
import MediaModel

/// Finds the pictures and videos of some folders that are copies of each other.
///
/// It does nothing until it is asked. Then it compares sizes, and only among files of one size the digests and the
/// metadata that the cache keeps. Comparing their bytes would read a whole album again in every build.
struct IdenticalCopies: Sendable {
    private typealias Copies = Lazy<[ListedFile: [ListedFile]]>

    private struct Contents: Hashable {
        var digest: String
        var metadata: EmbeddedMetadata
    }

    private let folders: Set<Listing>
    /// For each file that has the size of another, the copies among the files of that size.
    private let alike: Lazy<[ListedFile: Copies]>

    init(in albums: [FolderFacts], probes: Probes) {
        folders = Set(albums.map(\.folder))
        alike = Lazy {
            var alike: [ListedFile: Copies] = [:]
            for files in Self.groupsOfOneSize(in: albums) {
                let copies = Lazy { Self.copies(among: files, probes: probes) }
                for file in files { alike[file] = copies }
            }
            return alike
        }
    }

    /// The file is among them, if there are any. One outside the folders has none.
    func of(_ file: ListedFile) -> [ListedFile] {
        guard folders.contains(file.folder) else { return [] }
        return alike.value[file]?.value[file] ?? []
    }

    private static func groupsOfOneSize(in albums: [FolderFacts]) -> [[ListedFile]] {
        // Some cameras give all their RAW files one size, so they are compared only where one could be shown.
        let comparesRaw = albums.contains(where: \.album.settings.publishesRaw)
        let files = albums.flatMap { $0.folder.files { $0.kind.isMedia || (comparesRaw && $0.kind == .raw) } }
        let sizes = files.concurrentMap { FileStamp(path: $0.path)?.size ?? 0 }
        var bySize: [Int: [ListedFile]] = [:]
        for (file, size) in zip(files, sizes) where size > 0 { bySize[size, default: []].append(file) }
        return bySize.values.filter { $0.count > 1 }
    }

    private static func copies(among files: [ListedFile], probes: Probes) -> [ListedFile: [ListedFile]] {
        var byContents: [Contents: [ListedFile]] = [:]
        for (file, facts) in zip(files, files.concurrentMap { probes.plainFacts(of: $0) }) {
            guard let facts else { continue }
            byContents[Contents(digest: facts.contentHash, metadata: facts.metadata), default: []].append(file)
        }
        var copies: [ListedFile: [ListedFile]] = [:]
        for group in byContents.values where group.count > 1 {
            for file in group { copies[file] = group }
        }
        return copies
    }
}
