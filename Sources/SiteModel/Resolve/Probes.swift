import MediaModel
import Synchronization

/// What the inspector has found in pictures, kept for as long as their folders' listings last.
///
/// It looks into any file, hidden or not, since a keyword may be what hides one. What is published
/// goes through `MediaCatalog`.
struct Probes: Sendable {
    typealias Finding = Result<MediaSource, MediaProblem>

    /// The findings of one folder, by the position of the file.
    final class Shelf: Sendable {
        fileprivate let findings: Mutex<[Finding?]>

        init(for folder: Listing) {
            findings = Mutex(Array(repeating: nil, count: folder.contents.entries.count))
        }

        /// A failure may have been the machine's, so the next load asks again.
        fileprivate func forgetFailures() {
            findings.withLock { findings in
                for position in findings.indices {
                    if case .failure = findings[position] { findings[position] = nil }
                }
            }
        }
    }

    let inspector: any MediaInspector
    private(set) var shelves: [Listing: Shelf] = [:]

    init(for folders: [Listing], inspector: any MediaInspector, keeping earlier: [Listing: Shelf]) {
        self.inspector = inspector
        for folder in folders where !folder.contents.entries.isEmpty {
            earlier[folder]?.forgetFailures()
            shelves[folder] = earlier[folder] ?? Shelf(for: folder)
        }
    }

    func probe(_ file: ListedFile) -> Finding {
        if let known = finding(for: file) { return known }
        let path = file.path
        let finding = inspector.probe(path).map { MediaSource(path: path, displayPath: file.displayPath, facts: $0) }
        shelves[file.folder]?.findings.withLock { $0[file.position] = finding }
        return finding
    }

    /// Nil if the file has not been probed.
    func finding(for file: ListedFile) -> Finding? {
        shelves[file.folder]?.findings.withLock { $0[file.position] }
    }

    /// Probes on all cores, however the files are spread over albums.
    func prepare(_ files: [ListedFile]) {
        _ = files.concurrentMap { _ = probe($0) }
    }

    func readXMP(_ sidecar: ListedFile) -> Result<EmbeddedMetadata, MediaProblem> {
        inspector.readXMPSidecar(sidecar.path)
    }
}
