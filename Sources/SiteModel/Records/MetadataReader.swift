import MediaModel

/// Finds what programs have recorded of a picture: in its XMP sidecar, in a Google Takeout, in the file itself, and
/// in the original that it is an edit of.
final class MetadataReader: Sendable {
    let gate: Gate
    let probes: Probes
    let languages: Languages
    let exportMarks: ExportMarks
    /// In seconds since 1970.
    let now: Int

    init(gate: Gate, probes: Probes, languages: Languages, exportMarks: ExportMarks, now: Int) {
        self.gate = gate
        self.probes = probes
        self.languages = languages
        self.exportMarks = exportMarks
        self.now = now
    }

    func metadata(of file: ListedFile) -> RecordedMetadata {
        let source = try? probes.probe(file).get()
        var parts: [RecordedMetadata.Part] = []
        if let sidecar = sidecar(of: file) { parts.append(sidecar) }
        if let record = publishableTakeout(of: file) { parts.append(part(.takeout, record.metadata, in: record.file)) }
        if let source { parts.append(part(.file, source)) }
        if let original = gate.samePicture.originals(of: file).first { parts += self.parts(ofOriginal: original) }
        return RecordedMetadata(parts, of: source, named: file.name, now: now, languages: languages.others)
    }

    /// Apart from being a reject, which what is written can overrule.
    func passedOver(_ file: ListedFile) -> PassedOver? {
        exportMarks[file] ?? (gate.samePicture.edits(of: file).isEmpty ? nil : .original)
    }

    /// The one that is read.
    func sidecarFile(of file: ListedFile) -> ListedFile? { probes.sidecars(of: file).first { !gate.isSilenced($0) } }

    /// Google describes an edit in the file of its original, which says nothing once the original is hidden.
    private func publishableTakeout(of file: ListedFile) -> Takeout.Record? {
        let facts = gate.content[file.folder]
        guard !facts.takeout.records.isEmpty else { return nil }
        let originals = facts.edits.isDoubtful(file) ? [] : facts.edits.originals(of: file)
        let inherited = originals.filter { !gate.isHiddenByName($0) }
        let record = facts.takeout[file] ?? inherited.lazy.compactMap { facts.takeout[$0] }.first
        return record.flatMap { gate.isSilenced($0.file) ? nil : $0 }
    }

    private func sidecar(of file: ListedFile) -> RecordedMetadata.Part? {
        guard let sidecar = sidecarFile(of: file), let facts = try? probes.readXMP(sidecar).get() else { return nil }
        let describesFrame = sidecar.describesFrame(of: file, saying: facts)
        return part(.xmpSidecar, describesFrame ? facts.metadata : facts.metadata.withoutFrame, in: sidecar)
    }

    /// Of an ignored original, only what keeps its edit back carries over.
    private func parts(ofOriginal original: ListedFile) -> [RecordedMetadata.Part] {
        let own = (try? probes.probe(original).get()).map { part(.original, $0) }
        return [sidecar(of: original), own].compactMap { $0 }.map { part in
            var stars = EmbeddedMetadata()
            stars.rating = part.metadata.rating
            let metadata = gate.isHiddenByName(original) ? stars : part.metadata.withoutFrame
            return RecordedMetadata.Part(source: .original, file: part.file, metadata: metadata)
        }
    }

    private func part(_ source: MetadataSource, _ picture: MediaSource) -> RecordedMetadata.Part {
        .init(
            source: source, file: picture.displayPath,
            metadata: picture.facts.metadata.translated(into: languages.own.code))
    }

    private func part(_ source: MetadataSource, _ said: EmbeddedMetadata, in file: ListedFile) -> RecordedMetadata.Part
    {
        .init(source: source, file: file.displayPath, metadata: said.translated(into: languages.own.code))
    }
}

extension EmbeddedMetadata {
    /// For another version of the picture, which may be cropped or turned.
    fileprivate var withoutFrame: EmbeddedMetadata {
        var metadata = self
        metadata.faces = nil
        metadata.hasUnappliedCrop = false
        return metadata
    }
}
