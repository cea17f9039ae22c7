import MediaModel
import Synchronization

/// Turns files that the gate has cleared into pictures and downloads, and reports what is wrong with them.
final class MediaCatalog: Sendable {
    let reporter: Reporter
    private let probes: Probes
    /// The files that a manifest, a cover or a text has had published.
    private let named = Mutex(Set<ListedFile>())
    /// The files that need each codec or program that the machine lacks.
    private let missingTools = Mutex([String: Set<String>]())
    private let passed = Mutex<[ListedFile: PassedOver]>([:])
    private let assets = Mutex<[AssetKind: [ListedFile: Result<AssetFacts, MediaProblem>]]>([:])
    private let legacyTexts = Mutex<[String]>([])

    init(probes: Probes, reporter: Reporter) {
        self.probes = probes
        self.reporter = reporter
    }

    func prepare(_ files: [ClearedFile]) {
        probes.prepare(files.map(\.file).filter { $0.assetKind == nil })
        _ = files.filter { $0.file.assetKind != nil }.concurrentMap { cleared in
            cleared.file.assetKind.map { _ = probeAsset(cleared.file, as: $0) }
        }
    }

    /// The pages of a document with its words, or a recording. Nil if the file is left out, which is reported.
    func asset(of cleared: ClearedFile, as kind: AssetKind) -> (sources: [MediaSource], words: String)? {
        let file = cleared.file
        noteNamed(cleared)
        guard let facts = value(of: probeAsset(file, as: kind), for: file) else { return nil }
        return (facts.parts.map { MediaSource(path: file.path, displayPath: file.displayPath, facts: $0) }, facts.words)
    }

    private func probeAsset(_ file: ListedFile, as kind: AssetKind) -> Result<AssetFacts, MediaProblem> {
        if let known = assets.withLock({ $0[kind]?[file] }) { return known }
        let found = probes.inspector.probeAsset(file.path, as: kind)
        assets.withLock { $0[kind, default: [:]][file] = found }
        return found
    }

    /// Nil if the file is left out, which is reported.
    func media(of cleared: ClearedFile) -> MediaSource? {
        guard let source = value(of: probes.probe(cleared.file), for: cleared.file) else {
            passOver(cleared.file, as: .unreadable)
            return nil
        }
        if let warning = source.facts.warning { reporter.warning(at: cleared.file.location, warning, remedy: nil) }
        return source
    }

    /// For a file that may turn out not to be wanted.
    func mediaWithoutComplaint(of cleared: ClearedFile) -> MediaSource? { try? probes.probe(cleared.file).get() }

    /// Whether the file has already proved to be a picture.
    func isKnownPicture(_ cleared: ClearedFile) -> Bool {
        if case .success = probes.finding(for: cleared.file) { true } else { false }
    }

    /// Reports a sidecar that cannot be read.
    func check(xmp sidecar: ListedFile) { _ = value(of: probes.readXMP(sidecar), for: sidecar) }

    func passOver(_ file: ListedFile, as reason: PassedOver) { passed.withLock { $0[file] = reason } }

    /// The reason for each such file. Another album, a cover or a text may still show it.
    var passedOver: [ListedFile: PassedOver] { passed.withLock { $0 } }

    /// Nil unless its own album has passed the file over.
    func reasonForPassingOver(_ file: ListedFile) -> PassedOver? { passed.withLock { $0[file] } }

    func noteLegacyText(in file: ListedFile) { legacyTexts.withLock { $0.append(file.displayPath) } }

    /// The file as it is published untouched.
    func attachment(of cleared: ClearedFile) -> Attachment? {
        noteNamed(cleared)
        guard let facts = value(of: probes.inspector.inspectFile(cleared.file.path), for: cleared.file) else {
            return nil
        }
        if let warning = facts.warning { reporter.warning(at: cleared.file.location, warning, remedy: nil) }
        return Attachment(cleared, facts: facts)
    }

    func noteNamed(_ cleared: ClearedFile) { named.withLock { _ = $0.insert(cleared.file) } }

    /// Whether a manifest, a cover or a text has had the file published, as a picture or as a download.
    func isNamed(_ file: ListedFile) -> Bool { named.withLock { $0.contains(file) } }

    /// Whether the file has been opened as a picture, is a download, or has been read as a table of iCloud.
    func hasUsed(_ file: ListedFile) -> Bool {
        probes.finding(for: file) != nil || isNamed(file) || isTableOfICloud(file)
    }

    /// Says once what holds for many files.
    func reportCommonCauses() {
        reportMissingTools()
        let files = Set(legacyTexts.withLock { $0 })
        guard let first = files.min() else { return }
        let others = files.count > 1 ? " (\(files.count) files have such text, this among them)" : ""
        reporter.note(
            at: SourceLocation(file: first), "its text is not UTF-8, and is read as windows-1252" + others,
            remedy: "if letters come out wrong, set metadata_encoding, such as metadata_encoding: windows-1251")
    }

    private func isTableOfICloud(_ file: ListedFile) -> Bool {
        probes.content.facts(of: file.folder)?.iCloud.files.contains(file) ?? false
    }

    /// One warning for each codec or program that the machine lacks.
    private func reportMissingTools() {
        for (text, files) in missingTools.withLock({ $0 }).sorted(by: { $0.key < $1.key }) {
            guard let first = Array(files).sorted(on: NaturalKey.init).first else { continue }
            let others = files.count > 1 ? " (\(files.count) files are left out, this among them)" : ""
            reporter.warning(at: SourceLocation(file: first), text + others, remedy: nil)
        }
    }

    private func value<Value>(of result: Result<Value, MediaProblem>, for file: ListedFile) -> Value? {
        switch result {
        case .success(let value):
            return value
        case .failure(.unreadable(let text)), .failure(.pastLimit(let text)):
            reporter.warning(at: file.location, text, remedy: nil)
        case .failure(.unavailable(let text)):
            reporter.error(at: file.location, text, remedy: nil)
        case .failure(.missingTool(let text)):
            missingTools.withLock { _ = $0[text, default: []].insert(file.displayPath) }
        }
        return nil
    }
}
