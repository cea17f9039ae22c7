import Dispatch
import Synchronization

/// Lets few videos be converted at once, and only for clients that are still there. Nothing else
/// ever waits here.
final class VideoQueue: Sendable {
    /// The queue is full, or the client has left.
    struct Refusal: Error {}

    private static let mostWaiting = 16

    private let slots: DispatchSemaphore
    private let waitingCount = Atomic(0)

    /// One conversion keeps four cores busy.
    init(coreCount: Int) {
        slots = DispatchSemaphore(value: max(1, coreCount / 4))
    }

    /// Runs `work` in its turn, or at once when the video `isReady` and so needs no converting.
    func perform<Value>(
        for request: Request, isReady: () throws -> Bool, work: () throws -> Value
    ) throws -> Value {
        guard try takeSlot(for: request, unless: isReady) else { return try work() }
        defer { slots.signal() }
        if request.isAbandoned() { throw Refusal() }
        return try work()
    }

    /// False if no slot is needed.
    private func takeSlot(for request: Request, unless isReady: () throws -> Bool) throws -> Bool {
        if try isReady() { return false }
        let place = waitingCount.add(1, ordering: .relaxed).newValue
        defer { waitingCount.subtract(1, ordering: .relaxed) }
        guard place <= Self.mostWaiting else { throw Refusal() }
        while slots.wait(timeout: .now() + .milliseconds(100)) == .timedOut {
            if request.isAbandoned() { throw Refusal() }
            if try isReady() { return false }
        }
        return true
    }
}
