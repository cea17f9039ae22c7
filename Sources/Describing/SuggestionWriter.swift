import MediaModel
import SiteModel
import SiteWriting
import Synchronization

/// Saves a model's answers while they come in, so that a run which is killed loses only its last seconds.
package final class SuggestionWriter: Sendable {
    package typealias Change = @Sendable (inout Suggestion) -> Void

    private struct State {
        var waiting: [(picture: MediaSource, change: Change)] = []
        var nextSave = ContinuousClock.now
    }

    /// After each save it waits this many times as long as that took, so a long file costs little.
    private static let restFactor = 50
    /// An open editor loads the site again after each save.
    private static let shortestRest = Duration.seconds(2)

    private let file: SuggestionsFile
    private let state = Mutex(State())

    package init(_ file: SuggestionsFile) {
        self.file = file
    }

    /// Any thread may call it.
    package func add(for picture: MediaSource, _ change: @escaping Change) throws(Diagnostic) {
        let isDue = state.withLock { state in
            state.waiting.append((picture, change))
            return ContinuousClock.now >= state.nextSave
        }
        if isDue { try save() }
    }

    package func save() throws(Diagnostic) {
        try state.withLock { state throws(Diagnostic) in
            guard !state.waiting.isEmpty else { return }
            let start = ContinuousClock.now
            try file.update { table in
                for (picture, change) in state.waiting { change(&table[picture]) }
            }
            state.waiting = []
            state.nextSave = .now + max(Self.shortestRest, (.now - start) * Self.restFactor)
        }
    }
}
