import MediaModel
import SiteModel
import Synchronization

/// A site during a long run of `describe`, in which its owner may hide a picture that has not been sent yet.
final class WatchedSite: Sendable {
    private let project: Project
    private let state: Mutex<(loader: SiteLoader, wanted: Set<String>)>

    init(of project: Project) {
        self.project = project
        state = Mutex((project.makeLoader(isWatching: true), []))
    }

    func load(showingProgressOn terminal: Terminal?) throws -> Site {
        try state.withLock { state in
            state.loader.scan()
            return try load(into: &state, showingProgressOn: terminal)
        }
    }

    func stillWants(_ picture: MediaSource) throws -> Bool {
        try state.withLock { state in
            if state.loader.scan(countingSuggestions: false) { _ = try load(into: &state, showingProgressOn: nil) }
            return state.wanted.contains(Suggestion.key(of: picture))
        }
    }

    private func load(
        into state: inout (loader: SiteLoader, wanted: Set<String>), showingProgressOn terminal: Terminal?
    )
        throws -> Site
    {
        let site = try project.load(with: &state.loader, showingProgressOn: terminal).site
        state.wanted = Set(site.describablePictures.keys)
        return site
    }
}
