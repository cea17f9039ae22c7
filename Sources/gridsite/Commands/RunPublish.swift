import SiteModel

@Sendable func runPublish(_ invocation: Invocation, terminal: Terminal) throws {
    let locations = try Locations(invocation, outputName: invocation.outputName)
    // Before the build, which may take long, so that a missing rclone or a misspelt remote shows at once.
    let destination = try Destination(invocation, at: locations)
    let abilities = try Abilities(of: destination)
    if let folder = abilities.localFolder { try locations.checkApart(destination: folder, name: destination.name) }

    let (summary, output) = try buildSite(invocation, at: locations, terminal: terminal)
    let start = ContinuousClock.now
    let scratch = Staging(output: output)
    defer { try? scratch.remove() }
    let remote = Remote(destination: destination, abilities: abilities, scratch: scratch)
    let site = try BuiltSite(in: output, staticFiles: summary.loaded.staticFiles)
    let plan = try UploadPlan(of: site, subjects: summary.loaded.subjects.value, for: remote)

    let report = UploadReport(plan: plan, site: site, destination: destination, invocation: invocation)
    if !invocation.has(.quiet) || invocation.has(.dryRun) {
        for line in report.intentions { terminal.result(line.harmless) }
    }
    terminal.report(report.diagnostics)

    let review = try plan.review(of: site, at: remote)
    var consent = Consent(invocation, terminal: terminal)
    let (baseURL, hasErrors) = (summary.loaded.site.settings.baseURL, report.diagnostics.hasErrors)
    let refusals = consent.refusals(of: review, baseURL: baseURL, mayAsk: !hasErrors)
    if hasErrors || !refusals.isEmpty { throw Failure.diagnostics(refusals) }
    consent.announce(review)
    guard !invocation.has(.dryRun) else { return }

    let meter = ProgressMeter(total: plan.sendings.count, verb: ("Sending", "Sent"), terminal: terminal)
    defer { meter.finish() }
    try Upload(plan: plan, remote: remote) { meter.advance(didWork: !invocation.has(.quiet)) }.run()
    guard !invocation.has(.quiet) else { return }
    let address = baseURL.map { " See \($0)" } ?? ""
    terminal.result("Published to \(destination.name) in \((ContinuousClock.now - start).spoken).\(address)".harmless)
}
