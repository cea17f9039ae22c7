import Files
import Foundation

/// Makes the editor and `describe` take turns. A disk that has no locks loses nothing, since each save is checked.
struct WritingLock {
    private let folder: OpenFile?

    init(on siteFolder: String) {
        folder = try? OpenFile(siteFolder)
        if let folder { flock(folder.descriptor, LOCK_EX) }
    }

    func release() {
        if let folder { flock(folder.descriptor, LOCK_UN) }
    }
}
