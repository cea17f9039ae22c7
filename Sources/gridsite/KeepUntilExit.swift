import Synchronization

private let kept = Mutex<[any Sendable]>([])

/// For what a command is done with as it ends. The system takes memory back at once, where freeing a
/// large site value by value would take a tenth of a rebuild.
func keepUntilExit(_ value: some Sendable) {
    kept.withLock { $0.append(value) }
}
