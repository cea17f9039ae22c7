import Synchronization

/// Lets one thread ask for an end to the work of others.
package final class StopSignal: Sendable {
    private let flag = Atomic(false)

    package init() {}

    package var isRaised: Bool { flag.load(ordering: .relaxed) }

    package func raise() { flag.store(true, ordering: .relaxed) }

    package func check() throws(CancellationError) {
        if isRaised { throw CancellationError() }
    }
}
