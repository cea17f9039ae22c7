import GridEmitter
import Media
import MediaModel
import SiteModel

/// One run of the stages, from the site folder to the output folder.
struct Build: Sendable {
    let project: Project
    let output: OutputFolder
    let invocation: Invocation
    let terminal: Terminal

    func run(checking check: (LoadedSite) throws -> Void) throws -> BuildSummary {
        try repeatingWhileStale { try runStages(checking: check) }
    }

    private func runStages(checking check: (LoadedSite) throws -> Void) throws -> BuildSummary {
        var loader = project.makeLoader(isWatching: false)
        var loaded = try load(with: &loader)
        let keys = try project.keyring.keys(for: loaded.site, addingTo: &loaded.warnings)
        try refuseToEmpty(with: loaded)
        try check(loaded)
        let staging = Staging(output: output)
        try staging.remove()
        defer { try? staging.remove() }

        let chapters = loaded.chapters()
        let siteInputs = chapters.fingerprint(theme: loaded.theme, staticFiles: loaded.staticFiles.map(\.name))
        let inputs = Fingerprint(
            siteInputs, invocation.has(.preview), loaded.site.lockedPages.map { keys[$0.lock]?.token })
        let memo = DocumentMemo(project.library.readMemo())
        if let changes = try changesIfUpToDate(of: loaded, inputs: inputs, memo: memo) {
            try report(loaded.warnings)
            keepUntilExit((project, loader, loaded, chapters))
            return BuildSummary(loaded, encodedCount: 0, changes: changes)
        }

        try refuseLeftovers(of: loaded)
        let plan = SitePlan(chapters)
        let early = EarlyCopies(staging: staging, plan: plan, project: project)
        let placeholders = try project.render(plan.renderJobs, meter: meter(for: plan), afterEncoding: early.add)

        let measurer = Measurer(project: project, memo: memo, published: invocation.has(.force) ? nil : output)
        var emitted = try project.emit(
            loaded, plan, placeholders: { placeholders[$0.contentHash] }, measures: measurer.measure, extras: extras)
        for vault in emitted.vaults {
            emitted.files.add(try Sealer(keys: keys, project: project, memo: memo).seal(vault))
        }
        if let host = loaded.site.settings.host {
            host.addHeaders(to: &emitted.files)
            let sizes = try BuiltSizes(project: project, output: output, memo: memo).of(emitted.files)
            emitted.diagnostics += host.limits.warnings(for: sizes, folders: emitted.files.folders.values)
        }
        try project.library.save(using: plan.renderJobs)
        // A build that is up to date would not repeat what only the later stages have to say.
        let mayStandStill = emitted.diagnostics == loaded.warnings
        let changes = try publish(emitted, madeFrom: mayStandStill ? inputs : nil, memo: memo, after: early)
        keepUntilExit((project, loader, loaded, plan, emitted))
        let encodedCount = project.encodedCount.load(ordering: .relaxed)
        return BuildSummary(loaded, encodedCount: encodedCount, changes: changes)
    }

    private func report(_ found: [Diagnostic]) throws(Failure) {
        let diagnostics = found.promotingWarnings(if: invocation.has(.strict))
        if diagnostics.hasErrors { throw .diagnostics(diagnostics) }
        terminal.report(diagnostics)
    }

    private var extras: Set<EmittedSite.Extra> { invocation.has(.preview) ? [.renditions, .preview] : [.renditions] }

    private func load(with loader: inout SiteLoader) throws -> LoadedSite {
        loader.scan()
        do { return try project.load(with: &loader, showingProgressOn: invocation.has(.quiet) ? nil : terminal) } catch
        {
            throw Failure.diagnostics(Diagnostic.all(in: error).promotingWarnings(if: invocation.has(.strict)))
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

    private func meter(for plan: SitePlan) -> ProgressMeter? {
        invocation.has(.quiet) ? nil : ProgressMeter(total: plan.renderJobs.count, terminal: terminal)
    }

    private func publish(
        _ emitted: EmittedSite, madeFrom inputs: Fingerprint?, memo: DocumentMemo, after early: EarlyCopies
    ) throws -> Publisher.Changes {
        let record = try output.readRecord()
        var diagnostics = emitted.diagnostics.promotingWarnings(if: invocation.has(.strict))
        // A lost record is no fault of the site, so --strict lets it pass.
        if record == nil { diagnostics.append(lostRecord) }
        if diagnostics.hasErrors { throw Failure.diagnostics(diagnostics) }

        let publisher = Publisher(
            early: early, record: record ?? OutputRecord(), memo: memo, project: project,
            overwritesOthers: invocation.has(.force))
        do {
            let changes = try publisher.publish(emitted.files, madeFrom: inputs)
            terminal.report(diagnostics)
            return changes
        } catch let stale as StaleSource {
            throw stale
        } catch {
            throw Failure.diagnostics(diagnostics + Diagnostic.all(in: error))
        }
    }

    private var lostRecord: Diagnostic {
        Diagnostic(
            .warning, at: SourceLocation(file: output.display(OutputRecord.fileName)),
            "this record of earlier builds is damaged or from another version, so their stale files stay",
            remedy: "build into a new folder to be rid of them")
    }
}
