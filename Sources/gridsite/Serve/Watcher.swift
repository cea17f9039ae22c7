import Foundation
import SiteModel

/// Keeps the live site in step with its source, and tells the terminal what changes.
struct Watcher {
    private static let shortPause = Duration.milliseconds(40)

    private let project: Project
    private let site: LiveSite
    private let terminal: Terminal
    private var loader: SiteLoader
    private var lookTime = Duration.zero
    private var reported: [Diagnostic] = []

    /// Loads the site for the first time.
    init(project: Project, site: LiveSite, terminal: Terminal) {
        self.project = project
        self.site = site
        self.terminal = terminal
        loader = project.makeLoader(isWatching: true)
        loader.scan()
        reload(verb: "Loaded")
    }

    mutating func watch() -> Never {
        while true {
            // Looking takes at most a fifth of a core, however large the site.
            pause(max(Self.shortPause, lookTime * 4))
            // What is known of some picture has proved wrong.
            if site.takeReloadRequest() { loader.forget() }
            guard hasChanged() else { continue }
            settle()
            reload(verb: "Reloaded")
        }
    }

    /// Lets a save or a burst of copies finish, but shows a long one as it goes.
    private mutating func settle() {
        let deadline = ContinuousClock.now + .seconds(2)
        pause(Self.shortPause)
        while hasChanged(), .now < deadline { pause(.milliseconds(200)) }
    }

    /// A change that is made meanwhile shows in the next scan, and brings another reload.
    private mutating func reload(verb: String) {
        let start = ContinuousClock.now
        do {
            let loaded = try project.load(with: &loader, showingProgressOn: terminal)
            let snapshot = try Snapshot(of: loaded, in: project, after: site.state.snapshot)
            site.update(snapshot: snapshot, errors: [])
            report(snapshot.warnings)
            terminal.status("\(verb) \(loaded.site.census) in \((.now - start).spoken).")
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

    private mutating func hasChanged() -> Bool {
        let start = ContinuousClock.now
        defer { lookTime = .now - start }
        return loader.scan()
    }

    private func pause(_ duration: Duration) { Thread.sleep(forTimeInterval: duration / .seconds(1)) }
}
