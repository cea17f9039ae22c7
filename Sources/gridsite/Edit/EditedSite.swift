import Foundation
import GridEmitter
import SiteModel
import Synchronization

/// Keeps the editor in step with the files.
///
/// A load is all that an action waits for. The pages and `check`'s findings follow on the watching thread.
final class EditedSite: Sendable {
    struct Load: Sendable {
        var revision = 0
        var content: LoadResult?
    }

    private struct Loading {
        var loader: SiteLoader
        var last = Load()
    }

    /// In seconds.
    private static let headStart = 0.25

    let project: Project
    /// The site as visitors will get it.
    let live = LiveSite()
    let news = EditorNews()
    private let terminal: Terminal
    private let loading: Mutex<Loading>

    init(project: Project, terminal: Terminal) {
        self.project = project
        self.terminal = terminal
        loading = Mutex(Loading(loader: project.makeLoader(isWatching: true)))
    }

    /// The site as it was at the last look, which costs nothing.
    func latest() -> Load { loading.withLock { $0.last } }

    /// The site as its files are now.
    func current() -> Load {
        loading.withLock { loading in
            // What is known of some picture has proved wrong.
            if live.takeReloadRequest() { loading.loader.forget() }
            guard loading.loader.scan() || loading.last.content == nil else { return loading.last }
            let content = Project.content(from: &loading.loader, inspector: project.library, terminal: terminal)
            loading.last = Load(revision: loading.last.revision + 1, content: content)
            news.update { $0.revision = loading.last.revision }
            return loading.last
        }
    }

    func watch() -> Never {
        var checked = 0
        while true {
            let start = ContinuousClock.now
            let load = current()
            if load.revision != checked, let content = load.content {
                // The owner is waiting for the album's new frames, which should have the cores first.
                if checked > 0 { Thread.sleep(forTimeInterval: Self.headStart) }
                let problems = check(content).distinct.map(EditorProblem.init)
                news.update { $0.problems = problems }
                checked = load.revision
            }
            // Looking takes about a fifth of a core at most, however large the site.
            let pause = (ContinuousClock.now - start) * 4 / .seconds(1)
            Thread.sleep(forTimeInterval: min(max(0.1, pause), 2))
        }
    }

    private func check(_ content: LoadResult) -> [Diagnostic] {
        do {
            let snapshot = try Snapshot(of: project.addingTheme(to: content), in: project, after: live.state.snapshot)
            live.update(snapshot: snapshot, errors: [])
            return snapshot.warnings + snapshot.plan.gridFindings
        } catch {
            let diagnostics = Diagnostic.all(in: error)
            live.update(snapshot: nil, errors: diagnostics.filter { $0.severity == .error })
            return diagnostics
        }
    }
}
