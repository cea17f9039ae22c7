import Foundation
import SiteModel

/// Keeps the live site in step with its source, and tells the terminal what changes.
struct Watcher {
    private let project: Project
    private let site: LiveSite
    private let terminal: Terminal
    private var loadedFingerprint = 0
    private var scanTime = Duration.zero
    private var reported: [Diagnostic] = []

    /// Loads the site for the first time.
    init(project: Project, site: LiveSite, terminal: Terminal) {
        self.project = project
        self.site = site
        self.terminal = terminal
        reload(at: scan(), verb: "Loaded")
    }

    mutating func watch() -> Never {
        while true {
            // Looking takes at most a fifth of a core, however large the site.
            pause(max(.milliseconds(40), scanTime * 4))
            let fingerprint = scan()
            if site.takeReloadRequest() || fingerprint != loadedFingerprint {
                reload(at: settled(from: fingerprint), verb: "Reloaded")
            }
        }
    }

    /// Lets a save or a burst of copies finish, but shows a long one as it goes.
    private mutating func settled(from fingerprint: Int) -> Int {
        let deadline = ContinuousClock.now + .seconds(2)
        var (previous, quiet) = (fingerprint, Duration.milliseconds(40))
        while true {
            pause(quiet)
            let current = scan()
            if current == previous || .now > deadline { return current }
            (previous, quiet) = (current, .milliseconds(200))
        }
    }

    /// The fingerprint is from before loading, so that a change made meanwhile brings another reload.
    private mutating func reload(at fingerprint: Int, verb: String) {
        loadedFingerprint = fingerprint
        let start = ContinuousClock.now
        do {
            let snapshot = try Snapshot(of: project, after: site.state.snapshot, terminal: terminal)
            site.update(snapshot: snapshot, errors: [])
            report(snapshot.warnings)
            terminal.status("\(verb) \(snapshot.loaded.site.census) in \((.now - start).spoken).")
        } catch {
            let diagnostics = Diagnostic.all(in: error)
            site.update(snapshot: nil, errors: diagnostics.filter { $0.severity == .error })
            report(diagnostics)
        }
    }

    /// A warning is told once for as long as it holds.
    private mutating func report(_ diagnostics: [Diagnostic]) {
        let known = Set(reported)
        terminal.report(diagnostics.filter { $0.severity == .error || !known.contains($0) })
        reported = diagnostics
    }

    private mutating func scan() -> Int {
        let start = ContinuousClock.now
        defer { scanTime = .now - start }
        let followsLinks = site.state.snapshot?.loaded.followsLinks ?? false
        return SourceScan(site: project.locations.site, followsLinks: followsLinks).fingerprint
    }

    private func pause(_ duration: Duration) { Thread.sleep(forTimeInterval: duration / .seconds(1)) }
}
