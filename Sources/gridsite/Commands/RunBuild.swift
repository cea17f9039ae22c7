@Sendable func runBuild(_ invocation: Invocation, terminal: Terminal) throws {
    let start = ContinuousClock.now
    let name = invocation.text(.output) ?? "public"
    let locations = try Locations(invocation, outputName: name)
    // Claimed before loading, so that of two builds the one that publishes last has read the source last.
    let output = try OutputFolder(claiming: locations.output ?? name, name: name) {
        terminal.status("Waiting for another build of \(name) to finish")
    }
    do {
        let project = try Project(invocation, at: locations, isReadOnly: false)
        let summary = try Build(project: project, output: output, invocation: invocation, terminal: terminal).run()
        guard !invocation.has(.quiet) else { return }
        for line in summary.lines(output: output, time: .now - start) { terminal.result(line.harmless) }
    } catch {
        output.abandon()
        throw error
    }
}
