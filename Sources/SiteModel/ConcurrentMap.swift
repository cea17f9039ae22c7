import Dispatch

extension RandomAccessCollection where Self: Sendable, Index == Int {
    /// `map` on all cores. The results keep their order.
    package func concurrentMap<Result: Sendable>(_ transform: @Sendable (Element) -> Result) -> [Result] {
        guard count > 1 else { return map(transform) }
        return Array(unsafeUninitializedCapacity: count) { buffer, initializedCount in
            // Each iteration writes its own element and no other.
            nonisolated(unsafe) let results = buffer
            DispatchQueue.concurrentPerform(iterations: count) {
                results.initializeElement(at: $0, to: transform(self[startIndex + $0]))
            }
            initializedCount = count
        }
    }
}
