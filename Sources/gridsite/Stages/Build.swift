import GridEmitter
import Media
import MediaModel
import SiteModel

/// One run of the stages, from the site folder to the output folder.
struct Build {
    /// A source that is still changing after this many rounds is being written to.
    private static let roundLimit = 5

    let project: Project
    let output: OutputFolder
    let invocation: Invocation
    let terminal: Terminal

    func run() throws -> BuildSummary {
        for _ in 1..<Self.roundLimit {
            do { return try runStages() } catch is StaleSource { continue }
        }
        do { return try runStages() } catch let stale as StaleSource {
            let location = SourceLocation(file: stale.displayPath)
            throw Diagnostic(
                .error, at: location, "this file keeps changing", remedy: "build again when it is complete")
        }
    }

    private func runStages() throws -> BuildSummary {
        let loaded = try load()
        let plan = loaded.plan()
        let staging = Staging(output: output)
        try staging.remove()
        defer { try? staging.remove() }
        let early = EarlyCopies(staging: staging, project: project)
        let placeholders = try project.render(plan.renderJobs, meter: meter(for: plan), afterEncoding: early.add)
        let emitted = try project.emit(loaded, plan, placeholders: placeholders, withPreview: invocation.has(.preview))
        try project.library.save(using: plan.renderJobs)
        let changes = try publish(emitted, after: early)
        // The process ends next, and freeing a large site value by value would take a twentieth of a rebuild.
        _ = Unmanaged.passRetained((loaded, plan, emitted, project) as AnyObject)
        return BuildSummary(loaded, encodedCount: project.encodedCount.load(ordering: .relaxed), changes: changes)
    }

    private func load() throws -> LoadedSite {
        do { return try project.load(showingProgressOn: invocation.has(.quiet) ? nil : terminal) } catch {
            throw Failure.diagnostics(Diagnostic.all(in: error).promotingWarnings(if: invocation.has(.strict)))
        }
    }

    private func meter(for plan: SitePlan) -> ProgressMeter? {
        invocation.has(.quiet) ? nil : ProgressMeter(total: plan.renderJobs.count, terminal: terminal)
    }

    private func publish(_ emitted: EmittedSite, after early: EarlyCopies) throws -> Publisher.Changes {
        let record = try output.readRecord()
        // A lost record is no fault of the site, so --strict lets it pass.
        let diagnostics =
            emitted.diagnostics.promotingWarnings(if: invocation.has(.strict)) + (record == nil ? [lostRecord] : [])
        if diagnostics.hasErrors { throw Failure.diagnostics(diagnostics) }
        let publisher = Publisher(
            staging: early.staging, early: early, record: record ?? OutputRecord(), project: project,
            overwritesOthers: invocation.has(.force))
        do {
            let changes = try publisher.publish(emitted.files)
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
            remedy: "empty the folder to be rid of them")
    }
}
