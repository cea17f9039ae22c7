import MediaModel
import SiteModel
import Synchronization

/// The pictures that a model may be shown just now. The owner can hide one while a long run goes on.
final class WantedPictures: Sendable {
    private let known = Mutex((revision: 0, keys: Set<String>()))

    func contains(_ picture: MediaSource, in load: EditedSite.Load) throws -> Bool {
        try known.withLock { known in
            if load.revision > known.revision {
                known = (load.revision, Set(try load.soundSite().describablePictures.keys))
            }
            return known.keys.contains(Suggestion.key(of: picture))
        }
    }
}

extension EditedSite.Load {
    /// With an error, something that was meant to be hidden may not be.
    func soundSite() throws(Failure) -> Site {
        guard let site = content?.site else {
            let errors = content?.diagnostics.filter { $0.severity == .error } ?? []
            throw .diagnostics(errors.isEmpty ? [Diagnostic(.error, at: nil, "nothing is published")] : errors)
        }
        return site
    }
}
