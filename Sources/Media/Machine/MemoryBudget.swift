import Foundation

/// Memory that all workers share, so that more cores do not mean more huge pictures at once.
///
/// Work starts in the order in which it asked. Work that needs more than the whole budget runs
/// alone. The condition guards every variable.
final class MemoryBudget: @unchecked Sendable {
    static let pictures = MemoryBudget(bytes: usualBytes)
    /// Apart from the pictures, so that none waits for a video.
    static let videos = MemoryBudget(bytes: usualBytes)

    private let total: Int
    private let condition = NSCondition()
    private var taken = 0
    private var nextTicket = 0
    private var ticketServed = 0

    init(bytes: Int) {
        total = bytes
    }

    /// Waits until `bytes` are free, and holds them while `work` runs. `work` must not ask again.
    func holding<Value, Failure>(_ bytes: Int, work: () throws(Failure) -> Value) throws(Failure) -> Value {
        let share = min(bytes, total)
        take(share)
        defer { giveBack(share) }
        return try work()
    }

    /// How many callers have yet to get their share.
    var waitingCount: Int { condition.withLock { nextTicket - ticketServed } }

    private func take(_ share: Int) {
        condition.withLock {
            let ticket = nextTicket
            nextTicket += 1
            while ticket != ticketServed || taken + share > total { condition.wait() }
            taken += share
            ticketServed += 1
            condition.broadcast()
        }
    }

    private func giveBack(_ share: Int) {
        condition.withLock {
            taken -= share
            condition.broadcast()
        }
    }

    /// Enough for an ordinary photo on every core, but at most half of what there is.
    private static var usualBytes: Int {
        let wanted = max(768, 256 * ProcessInfo.processInfo.activeProcessorCount) * 1_000_000
        return min(wanted, MemoryLimit.bytes / 2)
    }
}
