@Sendable func runBuild(_ invocation: Invocation, terminal: Terminal) throws {
    let locations = try Locations(invocation, outputName: invocation.outputName)
    var record = try FolderRecord(invocation, at: locations, terminal: terminal)
    let (summary, output) = try buildSite(invocation, at: locations, terminal: terminal) { try record?.check($0) }
    try record?.save()
    if !invocation.has(.quiet) { terminal.result(summary.nextStep(for: output).harmless) }
}

/// Builds, and says what it did. No other build can have the output for as long as the caller keeps it.
/// `check` may refuse the loaded site, before anything is written.
func buildSite(
    _ invocation: Invocation, at locations: Locations, terminal: Terminal, check: (LoadedSite) throws -> Void = { _ in }
) throws -> (summary: BuildSummary, output: OutputFolder) {
    let start = ContinuousClock.now
    let name = invocation.outputName
    // Claimed before loading, so that of two builds the one that publishes last has read the source last.
    let output = try OutputFolder(claiming: locations.output ?? name, name: name) {
        terminal.status("Waiting for another build of \(name) to finish")
    }
    do {
        let project = try Project(invocation, at: locations, isReadOnly: false)
        let build = Build(project: project, output: output, invocation: invocation, terminal: terminal)
        let summary = try build.run(checking: check)
        if !invocation.has(.quiet) {
            for line in summary.lines(time: .now - start) { terminal.result(line.harmless) }
        }
        return (summary, output)
    } catch {
        output.abandon()
        throw error
    }
}

extension Invocation {
    var outputName: String { text(.output) ?? "public" }
}
