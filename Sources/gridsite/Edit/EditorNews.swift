import Foundation

/// What every open editor is told as it changes. The condition guards every variable.
final class EditorNews: @unchecked Sendable {
    struct State: Encodable, Equatable {
        /// Counts the loads.
        var revision = 0
        var problems: [EditorProblem] = []
        var publishing = PublishingState()
        var describing = DescribingState()
    }

    private let condition = NSCondition()
    private var current = State()

    func update(_ change: (inout State) -> Void) {
        condition.withLock {
            change(&current)
            condition.broadcast()
        }
    }

    /// Server-sent events: the state now, and again at each change.
    var events: Response {
        var sent: State?
        return Response(
            type: "text/event-stream",
            .stream {
                // Only by writing something can we notice that the browser has gone.
                guard let state = self.state(after: sent) else { return Array(":\n\n".utf8) }
                sent = state
                return Array("retry: 500\ndata: ".utf8) + ((try? JSONEncoder.sorting.encode(state)) ?? Data())
                    + "\n\n".utf8
            })
    }

    private func state(after known: State?) -> State? {
        condition.withLock {
            let deadline = Date(timeIntervalSinceNow: 5)
            while current == known, condition.wait(until: deadline) {}
            return current == known ? nil : current
        }
    }
}
