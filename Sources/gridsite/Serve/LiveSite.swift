import Foundation
import SiteModel

/// What the watching thread hands to the threads that answer requests. The condition guards every variable.
final class LiveSite: @unchecked Sendable {
    struct State {
        /// Counts the updates.
        var number = 0
        var snapshot: Snapshot?
        /// Of the latest attempt to load; empty if the snapshot is current.
        var errors: [Diagnostic] = []
    }

    private let condition = NSCondition()
    private var current = State()
    private var isReloadWanted = false

    var state: State { condition.withLock { current } }

    func update(snapshot: Snapshot?, errors: [Diagnostic]) {
        condition.withLock {
            current = State(number: current.number + 1, snapshot: snapshot ?? current.snapshot, errors: errors)
            condition.broadcast()
        }
    }

    /// Waits for an update other than the one numbered. Nil if none comes in time.
    func state(after number: Int?, within seconds: Double) -> State? {
        condition.withLock {
            let deadline = Date(timeIntervalSinceNow: seconds)
            while current.number == number, condition.wait(until: deadline) {}
            return current.number == number ? nil : current
        }
    }

    /// For when the site has changed though no file has: a picture proved unreadable.
    func requestReload() { condition.withLock { isReloadWanted = true } }

    func takeReloadRequest() -> Bool {
        condition.withLock {
            defer { isReloadWanted = false }
            return isReloadWanted
        }
    }
}
