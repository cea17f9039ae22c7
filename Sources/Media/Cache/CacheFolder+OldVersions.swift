import Files
import Foundation

/// Sheds the folders of earlier versions. Only our own files are deleted, and then each folder
/// that is left empty.
extension CacheFolder {
    static let firstReleaseFolder = "media-1"

    func sweepOldVersions() {
        for name in CachePart.probes.olderFolderNames + CachePart.documents.olderFolderNames {
            deleteOldFiles(in: "\(path)/\(name)")
        }
        for name in [Self.firstReleaseFolder] + CachePart.renditions.olderFolderNames {
            sweepOldRenditions(in: "\(path)/\(name)")
        }
    }

    /// They stay while any site of theirs has not lapsed, since an older gridsite may still build it.
    private func sweepOldRenditions(in folder: String) {
        let indexes = CacheFile.all(in: "\(folder)/sites")
        guard indexes.allSatisfy(hasLapsed) else { return }
        for inner in CacheFile.shards(in: folder) + ["\(folder)/sites"] {
            deleteOldFiles(in: inner)
        }
        let marker = "\(folder)/swept"
        if CacheFile.age(of: marker) >= Self.daysUnused { unlink(marker) }
        rmdir(folder)
    }

    /// A recent file may be in use by an older gridsite that shares the cache.
    private func deleteOldFiles(in folder: String) {
        for file in CacheFile.all(in: folder) where file.age >= Self.daysUnused {
            file.delete()
        }
        rmdir(folder)
    }
}
