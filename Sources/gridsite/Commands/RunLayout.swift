import Foundation
import GridEmitter
import SiteModel

@Sendable func runLayout(_ invocation: Invocation, terminal: Terminal) throws {
    let project = try Project(invocation, at: Locations(invocation), isReadOnly: true)
    let loaded = try project.load()
    terminal.report(loaded.warnings)
    let typed = invocation.text(.page) ?? "/"
    // An address copied from a browser is percent-encoded.
    let page = typed.removingPercentEncoding ?? typed
    let path = page.drop { $0 == "/" } + "/"
    let plans = loaded.plan().inEveryLanguage
    let plan = plans.last { path.hasPrefix($0.folder) } ?? plans[0]
    let width = invocation.number(.width) ?? loaded.site.settings.breakpoints.last?.preview ?? 1440
    guard let report = plan.layoutReport(page: String(path.dropFirst(plan.folder.count)), width: width) else {
        let known = plan.pages.map(\.address.path)
        throw Diagnostic(.error, at: nil, "the site has no page \"\(page)\"" + suggestion(for: page, among: known))
    }
    switch invocation.text(.layoutFormat) {
    case "json": terminal.result(report.json)
    case "svg":
        terminal.result(try report.svg(placeholders: project.cachedPlaceholders, miniatures: project.cachedMiniature))
    default: terminal.result(report.text)
    }
}
