import Foundation

/// A lock for each key, without an object for each.
final class KeyedLock: @unchecked Sendable {
    private let condition = NSCondition()
    private var held = Set<Digest>()

    func lock(_ key: Digest) {
        condition.withLock {
            while !held.insert(key).inserted { condition.wait() }
        }
    }

    func unlock(_ key: Digest) {
        condition.withLock {
            held.remove(key)
            condition.broadcast()
        }
    }
}
