import GridEmitter
import MediaModel
import SiteModel

/// The site as it last loaded without an error. Its pages and pictures are made when they are asked for.
struct Snapshot: Sendable {
    /// Differs between any two snapshots, from one run of the server to the next too.
    let revision = String(UInt64.random(in: 0 ... .max), radix: 36)
    let loaded: LoadedSite
    let files: FileSet
    let warnings: [Diagnostic]
    let jobs: [RenderJob]

    init(of project: Project, after previous: Snapshot?, terminal: Terminal) throws {
        loaded = try project.load(showingProgressOn: terminal)
        let plan = loaded.plan()
        let placeholders = project.cachedPlaceholders(for: plan)
        let emitted = try project.emit(loaded, plan, placeholders: placeholders, withPreview: true)
        // Filling every page takes long in a large site, so it is done only for templates not tried yet.
        let hasNewTemplates = !loaded.templates.elementsEqual(previous?.loaded.templates ?? []) {
            $0.name == $1.name && $0.bytes == $1.bytes
        }
        warnings = try emitted.diagnostics + (hasNewTemplates ? project.templateErrors(in: emitted.files) : [])
        if warnings.hasErrors { throw Failure.diagnostics(warnings) }
        files = emitted.files
        jobs = plan.renderJobs
    }
}
