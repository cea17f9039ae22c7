import Foundation
import Media
import SiteModel
import Synchronization

/// Shares work among the cores.
struct Workers: Sendable {
    var limit = ProcessInfo.processInfo.activeProcessorCount

    /// Dispatch starts a thread for each further core, and waits for ever for one that it cannot have.
    static func checkThreads() throws(Diagnostic) {
        let count = ProcessInfo.processInfo.activeProcessorCount - 1
        guard let shortage = Shortage.present(threads: count) else { return }
        throw Diagnostic(.error, at: nil, shortage.text)
    }

    /// Each worker takes the next `batch` when it is free, so uneven work keeps them all busy. The results are in the
    /// inputs' order. After an error no more work starts.
    func map<Input: Sendable, Output: Sendable>(
        _ inputs: [Input], batch: Int = 1, _ transform: @Sendable (Input) throws -> Output
    ) throws -> [Output] {
        let next = Atomic(0)
        let batches = Mutex([[Output]](repeating: [], count: (inputs.count + batch - 1) / batch))
        let firstFailure = Mutex<(start: Int, error: any Error)?>(nil)
        DispatchQueue.concurrentPerform(iterations: max(1, min(limit, inputs.count))) { _ in
            while case let start = next.wrappingAdd(batch, ordering: .relaxed).oldValue, start < inputs.count {
                do {
                    let outputs = try inputs[start..<min(start + batch, inputs.count)].map(transform)
                    batches.withLock { $0[start / batch] = outputs }
                } catch {
                    next.store(inputs.count, ordering: .relaxed)
                    firstFailure.withLock { if start < $0?.start ?? .max { $0 = (start, error) } }
                }
            }
        }
        if let failure = firstFailure.withLock({ $0 }) { throw failure.error }
        return batches.withLock { Array($0.joined()) }
    }
}
