import GridEmitter
import SiteModel

extension Build {
    /// Of all that the output is made from.
    func fingerprint(of loaded: LoadedSite, chapters: SiteChapters, keys: Keyring.Keys) -> Fingerprint {
        let site = chapters.fingerprint(theme: loaded.theme, staticFiles: loaded.staticFiles.map(\.name))
        return Fingerprint(site, invocation.has(.preview), loaded.site.lockedPages.map { keys[$0.lock]?.token })
    }

    /// Ends the build, if the last one had these very inputs and the output is still as it left it. Then nothing
    /// needs planning. The output is read in full, so one with an edited page is not up to date.
    func summaryIfUpToDate(of loaded: LoadedSite, inputs: Fingerprint, memo: DocumentMemo) throws -> BuildSummary? {
        guard !invocation.has(.force), let expected = memo.outputDigest(for: inputs) else { return nil }
        guard let record = try output.readRecord() else { return nil }

        let staticFiles = Set(loaded.staticFiles.map { PathKey($0.path) })
        let found = OutputSurvey(output: output, record: record, staticFiles: staticFiles).digest()
        guard let found, found.value(with: record) == expected else { return nil }
        guard loaded.staticFiles.concurrentMap(isPublished).allSatisfy({ $0 }) else { return nil }
        guard try project.library.saveAsBefore() else { return nil }

        let diagnostics = loaded.warnings.promotingWarnings(if: invocation.has(.strict))
        if diagnostics.hasErrors { throw Failure.diagnostics(diagnostics) }
        terminal.report(diagnostics)
        let changes = Publisher.Changes(written: 0, unchanged: found.fileCount, removed: 0)
        return BuildSummary(loaded, encodedCount: 0, changes: changes)
    }

    @Sendable private func isPublished(_ file: StaticFile) -> Bool {
        (try? file.content(in: project))?.isSame(asFileAt: file.path, within: output.handle) == true
    }
}
