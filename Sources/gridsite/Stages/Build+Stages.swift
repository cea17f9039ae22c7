import GridEmitter
import Media
import MediaModel
import Sealing
import SiteModel

/// The steps of `runStages`, in their order.
extension Build {
    /// Scans, reads, resolves and assembles. A missing password shows here, before any long work.
    func load(with loader: inout SiteLoader) throws -> (LoadedSite, Keyring.Keys) {
        loader.scan()
        var loaded: LoadedSite
        do {
            loaded = try project.load(with: &loader, showingProgressOn: invocation.has(.quiet) ? nil : terminal)
        } catch {
            throw Failure.diagnostics(Diagnostic.all(in: error).promotingWarnings(if: invocation.has(.strict)))
        }
        let keys = try project.keyring.keys(for: loaded.site, addingTo: &loaded.warnings)
        try refuseToEmpty(with: loaded)
        return (loaded, keys)
    }

    /// Each rendition is copied towards the output as soon as it is made.
    func render(_ plan: SitePlan, copyingTo staging: Staging) throws -> (
        placeholders: PlaceholderLookup, copies: EarlyCopies
    ) {
        let copies = EarlyCopies(staging: staging, plan: plan, project: project)
        let meter = invocation.has(.quiet) ? nil : ProgressMeter(total: plan.renderJobs.count, terminal: terminal)
        let placeholders = try project.render(plan.renderJobs, meter: meter, afterEncoding: copies.add)
        return ({ placeholders[$0.contentHash] }, copies)
    }

    func emit(
        _ loaded: LoadedSite, _ plan: SitePlan, placeholders: @escaping PlaceholderLookup, memo: DocumentMemo
    ) throws -> EmittedSite {
        let measurer = Measurer(project: project, memo: memo, published: invocation.has(.force) ? nil : output)
        let extras: Set<EmittedSite.Extra> = invocation.has(.preview) ? [.renditions, .preview] : [.renditions]
        return try project.emit(loaded, plan, placeholders: placeholders, measures: measurer.measure, extras: extras)
    }

    /// Encrypts all that is behind a password.
    func seal(_ emitted: EmittedSite, with keys: Keyring.Keys, memo: DocumentMemo) throws -> EmittedSite {
        var sealed = emitted
        let sealer = Sealer(keys: keys, project: project, memo: memo)
        for vault in emitted.vaults { sealed.files.add(try sealer.seal(vault)) }
        return sealed
    }

    /// Adds the files that the host reads, and holds the site to its limits.
    func fit(_ emitted: EmittedSite, to host: WebHost?, memo: DocumentMemo) throws -> EmittedSite {
        var hosted = emitted
        if host == nil || host == .github { hosted.files.keepUnderscoresOnGitHub() }
        guard let host else { return hosted }
        host.addHeaders(to: &hosted.files)
        let sizes = try BuiltSizes(project: project, output: output, memo: memo).of(hosted.files)
        hosted.diagnostics += host.limits.warnings(for: sizes, folders: hosted.files.folders.values)
        return hosted
    }

    func publish(
        _ emitted: EmittedSite, of loaded: LoadedSite, madeFrom inputs: Fingerprint, memo: DocumentMemo,
        after early: EarlyCopies
    ) throws -> BuildSummary {
        try project.library.save(using: early.plan.renderJobs)
        let record = try output.readRecord()
        var diagnostics = emitted.diagnostics.promotingWarnings(if: invocation.has(.strict))
        // A lost record is no fault of the site, so --strict lets it pass.
        if record == nil { diagnostics.append(lostRecord) }
        if diagnostics.hasErrors { throw Failure.diagnostics(diagnostics) }

        let publisher = Publisher(
            early: early, record: record ?? OutputRecord(), memo: memo, project: project,
            overwritesOthers: invocation.has(.force))
        do {
            // A build that is up to date would not repeat what only the later stages have to say.
            let saysNoMore = emitted.diagnostics == loaded.warnings
            let changes = try publisher.publish(emitted.files, madeFrom: saysNoMore ? inputs : nil)
            terminal.report(diagnostics)
            return BuildSummary(loaded, encodedCount: project.encodedCount.load(ordering: .relaxed), changes: changes)
        } catch let stale as StaleSource {
            throw stale
        } catch {
            throw Failure.diagnostics(diagnostics + Diagnostic.all(in: error))
        }
    }

    /// A disk that is not mounted looks like a site whose every picture has been deleted.
    private func refuseToEmpty(with loaded: LoadedSite) throws(Failure) {
        guard loaded.hasLostAllPictures, !invocation.has(.force), !invocation.has(.yes) else { return }
        // A site of locked prose has sealed files, though it never had a picture.
        let lostItsLocks = loaded.site.lockedPages.isEmpty && output.hasFiles(in: SealedSegment.folder)
        guard lostItsLocks || output.hasFiles(in: Rendition.publishedFolder) else { return }
        let consent: Option = invocation.command.name == Command.publish.name ? .yes : .force
        let refusal = Diagnostic(
            .error, at: nil,
            "the site folder has no picture or video to show that can be read, "
                + "and building would take every one out of \(output.name)",
            remedy: "check that its disk is connected; if the site is meant to be empty, add \(consent.name)")
        throw .diagnostics(loaded.warnings + [refusal])
    }

    private var lostRecord: Diagnostic {
        Diagnostic(
            .warning, at: SourceLocation(file: output.display(OutputRecord.fileName)),
            "this record of earlier builds is damaged or from another version, so their stale files stay",
            remedy: "build into a new folder to be rid of them")
    }
}
