import MediaModel

/// All that a site's source says of where its pictures were taken, and which of that is to stay private.
struct KnownPositions: Sendable {
    private let source: LoadedSource
    /// What manifests and Markdown sidecars write for each file.
    private var written: [ListedFile: [WrittenValue]] = [:]

    private var map: MapSettings { source.site.settings.archive.map }

    init(in source: LoadedSource) {
        self.source = source
        let content = source.gate.content
        for facts in content.all {
            for listed in content.tree.files(listedIn: facts.manifest) {
                if let position = listed.fields[.position] { written[listed.file, default: []].append(position) }
            }
            for sidecar in facts.folder.files(where: { $0.kind == .markdown }) {
                for file in sidecar.ownersOrRaws.files {
                    let positions = facts.sidecars.markdown(of: file).compactMap { $0.fields[.position] }
                    if !positions.isEmpty { written[file, default: []] += positions }
                }
            }
        }
    }

    /// Whether the site asks to keep any position private.
    var hasWishes: Bool { map.hasHiddenZones || written.values.joined().contains(where: \.isBlank) }

    /// What a file records counts only if the build had cause to open it.
    func all(of file: ListedFile) -> [Position] {
        var positions = written[file, default: []].compactMap(\.exactPosition)
        guard case .success(let probed) = source.probes.finding(for: file) else { return positions }
        let recorded = source.metadataReader.metadata(of: file)
        positions += [probed.facts.metadata.position, recorded.position].compactMap { $0 }
        return positions
    }

    func keepsOffMap(_ file: ListedFile) -> Bool {
        if written[file, default: []].contains(where: \.isBlank) { return true }
        return map.hasHiddenZones && all(of: file).contains(where: map.hidesExact)
    }

    func keepsOffMap(_ position: WrittenValue?) -> Bool {
        position?.isBlank == true || position?.exactPosition.map(map.hidesExact) == true
    }
}

extension WrittenValue {
    fileprivate var exactPosition: Position? { if case .exactPosition(let position) = self { position } else { nil } }
}
