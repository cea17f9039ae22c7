import Foundation

/// Starts long work, with as much stack as the main thread has.
func detachThread(_ work: @escaping @Sendable () -> Void) {
    let thread = Thread(block: work)
    thread.stackSize = 8 << 20
    thread.start()
}
