import Foundation
import Media
import SiteModel

@Sendable func runServe(_ invocation: Invocation, terminal: Terminal) throws {
    let locations = try Locations(invocation)
    let listener = try Listener(
        address: invocation.text(.bind) ?? Listener.defaultAddress,
        port: invocation.integer(.port) ?? Listener.defaultPort)
    let project = try Project(invocation, at: locations, isReadOnly: false)
    let site = LiveSite()

    // A browser may leave in the middle of an answer.
    signal(SIGPIPE, SIG_IGN)
    for number in [SIGINT, SIGTERM] {
        onSignal(number) {
            RunningPrograms.endAll()
            // What was learnt of the pictures spares the next run from reading them.
            let status = terminal.exitStatus {
                if let snapshot = site.state.snapshot { try project.library.save(using: snapshot.plan.renderJobs) }
            }
            // Other threads are still at work, so the libraries' exit handlers must not run.
            _exit(status)
        }
    }

    var watcher = Watcher(project: project, site: site, terminal: terminal)
    let router = Router(
        project: project, site: site, checksHost: listener.isPrivate, terminal: terminal,
        renderSlots: DispatchSemaphore(value: project.workers.limit),
        videos: VideoQueue(coreCount: project.workers.limit))
    try HTTPServer.start(on: listener) { router.respond(to: $0) }
    terminal.result("Serving at \(listener.url)")
    terminal.status("Every breakpoint is at /_preview/. Press Ctrl-C to stop.")
    if !listener.isPrivate { terminal.status("Anyone who can reach port \(listener.port) of this machine can see it.") }
    if invocation.has(.open) { openInBrowser(listener.url, terminal: terminal) }
    watcher.watch()
}

private func onSignal(_ number: Int32, perform action: @escaping @Sendable () -> Void) {
    let source = DispatchSource.makeSignalSource(signal: number, queue: .global())
    source.setEventHandler(handler: action)
    signal(number, SIG_IGN)
    source.activate()
    // A source that is released stops listening.
    _ = Unmanaged.passRetained(source as AnyObject)
}

private func openInBrowser(_ url: String, terminal: Terminal) {
    #if os(macOS)
        let opener = "open"
    #else
        let opener = "xdg-open"
    #endif
    let program = ProcessInfo.processInfo.environment["BROWSER"] ?? opener
    let failure = Diagnostic(.warning, at: nil, "\(program) could not open a browser", remedy: "go to \(url) yourself")
    let process = Process()
    process.executableURL = URL(filePath: "/usr/bin/env")
    process.arguments = [program, url]
    (process.standardOutput, process.standardError) = (FileHandle.nullDevice, FileHandle.nullDevice)
    process.terminationHandler = { if $0.terminationStatus != 0 { terminal.report([failure]) } }
    do { try process.run() } catch { terminal.report([failure]) }
}
