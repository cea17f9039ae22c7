import MediaModel

/// What programs have recorded of a picture. Field by field its XMP sidecar wins, then Google
/// Takeout, then the file itself. An edited copy falls back on its original.
struct MetadataSources: Sendable {
    let gate: Gate
    let probes: Probes
    let language: String
    let exportMarks: ExportMarks

    func metadata(of file: ListedFile) -> EmbeddedMetadata {
        let original = gate.samePicture.originals(of: file).first
        var metadata = embedded(in: file)
        if let original { metadata = metadata.falling(backOn: describedWithoutFrame(original)) }

        let takeout = publishableTakeout(of: file)
        if let takeout { metadata = takeout.metadata.falling(backOn: metadata) }
        var universalDate = takeout?.date
        if let sidecar = sidecar(of: file) {
            metadata = sidecar.falling(backOn: metadata)
            if sidecar.date != nil { universalDate = nil }
        }
        metadata.date = metadata.dateTaken(recordedInUTC: universalDate, fileName: file.name)
        return metadata
    }

    /// Apart from being a reject, which what is written can overrule.
    func passedOver(_ file: ListedFile) -> PassedOver? {
        exportMarks[file] ?? (gate.samePicture.edits(of: file).isEmpty ? nil : .original)
    }

    /// The one that is read.
    func sidecarFile(of file: ListedFile) -> ListedFile? {
        gate.content[file.folder].sidecars.xmp(of: file).first { !gate.isSilenced($0) }
    }

    /// Google describes an edit in the file of its original, which says nothing once the original is hidden.
    private func publishableTakeout(of file: ListedFile) -> Takeout.Record? {
        let facts = gate.content[file.folder]
        let originals = facts.edits.isDoubtful(file) ? [] : facts.edits.originals(of: file)
        let inherited = originals.lazy.filter { !gate.isHiddenByName($0) }
        let record = facts.takeout[file] ?? inherited.compactMap { facts.takeout[$0] }.first
        return record.flatMap { gate.isSilenced($0.file) ? nil : $0 }
    }

    private func embedded(in file: ListedFile) -> EmbeddedMetadata {
        (try? probes.probe(file).get())?.facts.metadata.translated(into: language) ?? EmbeddedMetadata()
    }

    private func sidecar(of file: ListedFile) -> EmbeddedMetadata? {
        guard let sidecar = sidecarFile(of: file), let facts = try? probes.readXMP(sidecar).get() else { return nil }
        let metadata = facts.metadata.translated(into: language)
        return sidecar.describesFrame(of: file, saying: facts) ? metadata : metadata.withoutFrame
    }

    /// Of an ignored original, only what keeps its edit back carries over.
    private func describedWithoutFrame(_ original: ListedFile) -> EmbeddedMetadata {
        let own = embedded(in: original)
        let described = sidecar(of: original)?.falling(backOn: own) ?? own
        guard gate.isHiddenByName(original) else { return described.withoutFrame }
        var stars = EmbeddedMetadata()
        stars.rating = described.rating
        return stars
    }
}
