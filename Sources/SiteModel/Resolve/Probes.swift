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
        fileprivate let codePage: CodePage

        init(for folder: Listing, codePage: CodePage) {
            self.codePage = codePage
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
    let content: ReadContent
    private(set) var shelves: [Listing: Shelf] = [:]

    init(for content: ReadContent, inspector: any MediaInspector, keeping earlier: [Listing: Shelf]) {
        self.inspector = inspector
        self.content = content
        for facts in content.all where !facts.folder.contents.entries.isEmpty {
            let codePage = facts.album.settings.codePage ?? .western
            let kept = earlier[facts.folder].flatMap { $0.codePage == codePage ? $0 : nil }
            kept?.forgetFailures()
            shelves[facts.folder] = kept ?? Shelf(for: facts.folder, codePage: codePage)
        }
    }

    func probe(_ file: ListedFile) -> Finding {
        let shelf = shelves[file.folder]
        if let known = shelf?.findings.withLock({ $0[file.position] }) { return known }
        let path = file.path
        let reading = Reading(codePage: shelf?.codePage ?? .western, orientation: orientationInSidecar(of: file))
        let finding = inspector.probe(path, as: reading).map {
            MediaSource(path: path, displayPath: file.displayPath, facts: $0)
        }
        shelf?.findings.withLock { $0[file.position] = finding }
        return finding
    }

    /// What the file itself holds, whatever a sidecar or its album says of how to read it. Nil if it cannot be read.
    func plainFacts(of file: ListedFile) -> MediaFacts? {
        guard let facts = try? probe(file).get().facts else { return nil }
        if facts.extraTurn == .upright, shelves[file.folder]?.codePage == .western { return facts }
        return try? inspector.probe(file.path, as: Reading()).get()
    }

    /// Nil if the file has not been probed.
    func finding(for file: ListedFile) -> Finding? {
        shelves[file.folder]?.findings.withLock { $0[file.position] }
    }

    /// Probes on all cores, however the files are spread over albums.
    func prepare(_ files: [ListedFile]) {
        _ = files.concurrentMap { _ = probe($0) }
    }

    func readXMP(_ sidecar: ListedFile) -> Result<SidecarFacts, MediaProblem> {
        inspector.readXMPSidecar(sidecar.path)
    }

    /// The XMP sidecars that have a picture's name, less those that say they are for an unrelated file beside it.
    func sidecars(of picture: ListedFile) -> [ListedFile] {
        (content.facts(of: picture.folder)?.sidecars.xmp(of: picture) ?? []).filter { sidecar in
            let namesakes = sidecar.owners.files
            guard namesakes.count > 1, let ending = try? readXMP(sidecar).get().intendedEnding else { return true }
            let meant = namesakes.filter { $0.fileExtension.isSameEnding(as: ending) }
            return meant.isEmpty || meant.contains { $0 == picture || $0.twins.contains(picture) }
        }
    }

    private func orientationInSidecar(of file: ListedFile) -> Orientation? {
        guard let sidecar = sidecars(of: file).first(where: { !$0.isIgnored }),
            let facts = try? readXMP(sidecar).get(), sidecar.describesFrame(of: file, saying: facts)
        else { return nil }
        return facts.orientation
    }
}
