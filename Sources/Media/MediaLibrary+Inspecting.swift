import Files
import MediaModel

extension MediaLibrary: MediaInspector {
    package func probe(_ path: String) -> Result<MediaFacts, MediaProblem> {
        remembering(path, in: probes.media, examine: probeMedia).flatMap { facts in
            guard let rejection = renders.rejection(of: Digest(hex: facts.contentHash)) else {
                return .success(facts)
            }
            return .failure(rejection.problem)
        }
    }

    package func readXMPSidecar(_ path: String) -> Result<EmbeddedMetadata, MediaProblem> {
        remembering(path, in: probes.sidecars, examine: readSidecar)
    }

    package func inspectFile(_ path: String) -> Result<FileFacts, MediaProblem> {
        remembering(path, in: probes.attachments, examine: inspectAttachment) { $0.warning == nil }
    }

    /// Opens the file only if its stamp is not the one that the table has. Problems are not
    /// remembered, nor findings that are not `isFinal`, since their cause may lie outside the file.
    private func remembering<Finding>(
        _ path: String,
        in table: StampTable<Finding>,
        examine: (SourceFile) throws(MediaProblem) -> Finding,
        isFinal: (Finding) -> Bool = { _ in true }
    ) -> Result<Finding, MediaProblem> {
        let key = Digest(text: path)
        if let stamp = FileStamp(path: path), let finding = table.finding(for: key, stamped: stamp) {
            return .success(finding)
        }
        do {
            let file = try SourceFile(path: path)
            let isSettled = file.stamp.isSettled
            let finding = try file.checkingReads { () throws(MediaProblem) in try examine(file) }
            if isSettled, isFinal(finding) { table.remember(finding, for: key, stamped: file.stamp) }
            return .success(finding)
        } catch {
            return .failure(error)
        }
    }
}
