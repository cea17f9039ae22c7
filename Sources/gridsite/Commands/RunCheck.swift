import Files
import GridEmitter
import SiteModel

@Sendable func runCheck(_ invocation: Invocation, terminal: Terminal) throws {
    let found: [Diagnostic]
    do {
        let project = try Project(invocation, at: Locations(invocation), isReadOnly: true, isChecking: true)
        let loaded = try project.load(showingProgressOn: terminal)
        let plan = loaded.plan()
        var emitted = try project.emit(
            loaded, plan, placeholders: { _ in nil }, measures: FileMeasure.none, extras: [.renditions])
        if let host = loaded.site.settings.host {
            host.addHeaders(to: &emitted.files)
            let sizes = try EstimatedSizes(project: project).of(emitted)
            emitted.diagnostics += host.limits.warnings(for: sizes, folders: emitted.files.folders.values)
        }
        found =
            try emitted.diagnostics + project.templateErrors(in: emitted) + plan.findings
            + loaded.site.missingTranslations
    } catch {
        found = Diagnostic.all(in: error)
    }
    let report = CheckReport(diagnostics: found.promotingWarnings(if: invocation.has(.strict)))
    switch invocation.text(.checkFormat).flatMap(CheckReport.Format.init) ?? .text {
    case .text:
        terminal.result(report.diagnostics)
        terminal.result(report.tally)
    case .json: terminal.result(try report.json())
    case .github: terminal.result(report.annotations(siteFolder: resolvedPath(invocation.operand ?? ".")))
    }
    if report.diagnostics.hasErrors { throw Failure.reported }
}
