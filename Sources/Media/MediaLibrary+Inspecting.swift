import Files
import MediaModel

extension MediaLibrary: MediaInspector {
    package func probe(_ path: String, as reading: Reading = Reading()) -> Result<MediaFacts, MediaProblem> {
        var found = facts(at: path, codePage: .western)
        // Few files have such text, so only those are read again for an album's code page.
        if case .success(let facts) = found, facts.metadata.hasLegacyText, reading.codePage != .western {
            found = self.facts(at: path, codePage: reading.codePage)
        }
        return found.flatMap { own in
            let facts = reading.orientation.map(own.turned) ?? own
            guard let rejection = renders.rejection(of: Digest(hex: facts.contentHash)) else { return .success(facts) }
            return .failure(rejection.problem)
        }
    }

    package func probeAsset(_ path: String, as kind: AssetKind) -> Result<AssetFacts, MediaProblem> {
        let found = remembering(path, variant: kind.rawValue, in: probes.assets) { (file) throws(MediaProblem) in
            try examineAsset(file, as: kind)
        }
        return found.flatMap { facts in
            let rejections = facts.parts.compactMap { renders.rejection(of: Digest(hex: $0.contentHash)) }
            return rejections.first.map { .failure($0.problem) } ?? .success(facts)
        }
    }

    package func readXMPSidecar(_ path: String) -> Result<SidecarFacts, MediaProblem> {
        remembering(path, in: probes.sidecars, examine: readSidecar)
    }

    package func inspectFile(_ path: String) -> Result<FileFacts, MediaProblem> {
        remembering(path, in: probes.attachments, examine: inspectAttachment) { $0.warning == nil }
    }

    private func facts(at path: String, codePage: CodePage) -> Result<MediaFacts, MediaProblem> {
        let variant = codePage == .western ? nil : codePage.name
        return remembering(path, variant: variant, in: probes.media) { (file) throws(MediaProblem) in
            try probeMedia(file, codePage: codePage)
        }
    }

    /// Opens the file only if its stamp is not the one that the table has. Problems are not
    /// remembered, nor findings that are not `isFinal`, since their cause may lie outside the file.
    private func remembering<Finding>(
        _ path: String,
        variant: String? = nil,
        in table: StampTable<Finding>,
        examine: (SourceFile) throws(MediaProblem) -> Finding,
        isFinal: (Finding) -> Bool = { _ in true }
    ) -> Result<Finding, MediaProblem> {
        let key = Digest(text: variant.map { "\(path)\0\($0)" } ?? path)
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
