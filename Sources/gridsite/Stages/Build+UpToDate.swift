import SiteModel

extension Build {
    /// What there is to report, if the last build had these very inputs and the output is still as it
    /// left it. Then nothing needs planning. The output is read in full, so an edited page is not up to date.
    func changesIfUpToDate(of loaded: LoadedSite, inputs: Fingerprint, memo: DocumentMemo) throws -> Publisher.Changes?
    {
        guard !invocation.has(.force), let expected = memo.outputDigest(for: inputs) else { return nil }
        guard let record = try output.readRecord() else { return nil }

        let staticFiles = Set(loaded.staticFiles.map { PathKey($0.path) })
        let found = OutputSurvey(output: output, record: record, staticFiles: staticFiles).digest()
        guard let found, found.value(with: record) == expected else { return nil }
        guard loaded.staticFiles.concurrentMap(isPublished).allSatisfy({ $0 }) else { return nil }
        guard try project.library.saveAsBefore() else { return nil }
        return Publisher.Changes(written: 0, unchanged: found.fileCount, removed: 0)
    }

    @Sendable private func isPublished(_ file: StaticFile) -> Bool {
        (try? file.content(in: project))?.isSame(asFileAt: file.path, within: output.handle) == true
    }
}
