import Synchronization

/// A value that is made once, when some thread first asks for it.
package final class Lazy<Value: Sendable>: Sendable {
    private let stored = Mutex<Value?>(nil)
    private let make: @Sendable () -> Value

    package init(_ make: @escaping @Sendable () -> Value) {
        self.make = make
    }

    package var value: Value {
        stored.withLock { stored in
            if let known = stored { return known }
            let made = make()
            stored = made
            return made
        }
    }
}
