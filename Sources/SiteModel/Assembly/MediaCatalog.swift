import MediaModel

/// Asks the inspector about each file once, and reports what it finds wrong.
final class MediaCatalog {
    let reporter: Reporter
    private let inspector: any MediaInspector
    private let metadata: Set<MetadataField>
    private var attachments: [ObjectIdentifier: Attachment?] = [:]
    private var missingTools: [String: [String]] = [:]

    init(inspector: any MediaInspector, metadata: Set<MetadataField>, reporter: Reporter) {
        self.inspector = inspector
        self.metadata = metadata
        self.reporter = reporter
    }

    /// Fills in each file's `media`, on all cores. `quietly`, a failure is not reported, and the file counts as unprobed.
    func probe(_ files: [ContentFile], quietly: Bool = false) {
        var pending: [ContentFile] = []
        for file in files where !file.wasProbed {
            (file.wasProbed, file.isUsed) = (true, true)
            pending.append(file)
        }
        let paths = pending.map { (file: $0.path, xmp: metadata.isEmpty ? nil : $0.xmpSidecar?.path) }
        let results = paths.concurrentMap { [inspector] in
            (inspector.probe($0.file), $0.xmp.map(inspector.readXMPSidecar))
        }
        let isLimited = metadata.count < MetadataField.allCases.count
        for (index, file) in pending.enumerated() {
            switch results[index].0 {
            case .failure(let problem):
                if quietly { file.wasProbed = false } else { report(problem, of: file) }
            case .success(var facts):
                switch results[index].1 {
                case .success(let sidecar): facts.metadata = sidecar.falling(backOn: facts.metadata)
                case .failure(let problem): report(problem, of: file.xmpSidecar ?? file)
                case nil: break
                }
                if isLimited { facts.metadata = facts.metadata.limited(to: metadata) }
                if let warning = facts.warning { reporter.warning(at: file.location, warning, remedy: nil) }
                file.media = MediaSource(path: paths[index].file, displayPath: file.displayPath, facts: facts)
            }
        }
    }

    func media(of file: ContentFile) -> MediaSource? {
        probe([file])
        return file.media
    }

    /// The file as it is published untouched.
    func attachment(of file: ContentFile) -> Attachment? {
        if let known = attachments[ObjectIdentifier(file)] { return known }
        file.isUsed = true
        let probed = (file.media?.facts).map {
            FileFacts(contentHash: $0.contentHash, byteCount: $0.byteCount, carriesPosition: $0.carriesPosition)
        }
        var attachment: Attachment?
        switch probed.map(Result.success) ?? inspector.inspectFile(file.path) {
        case .failure(let problem): report(problem, of: file)
        case .success(let facts):

            attachment = Attachment(
                path: file.path, displayPath: file.displayPath, fileName: file.name.composed, facts: facts)
        }
        attachments[ObjectIdentifier(file)] = attachment
        return attachment
    }

    /// One warning for each codec or program that the machine lacks, however many files need it.
    func reportMissingTools() {
        for (text, files) in missingTools.sorted(by: { $0.key < $1.key }) {
            let others = files.count > 1 ? " (\(files.count) files are left out, this among them)" : ""
            reporter.warning(at: SourceLocation(file: files[0]), text + others, remedy: nil)
        }
    }

    private func report(_ problem: MediaProblem, of file: ContentFile) {
        switch problem {
        case .unreadable(let text), .pastLimit(let text): reporter.warning(at: file.location, text, remedy: nil)
        case .unavailable(let text): reporter.error(at: file.location, text, remedy: nil)
        case .missingTool(let text): missingTools[text, default: []].append(file.displayPath)
        }
    }
}
