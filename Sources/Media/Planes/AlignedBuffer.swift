import Foundation

/// Memory that starts where vector instructions want it.
final class AlignedBuffer {
    static let alignment = 64

    let start: UnsafeMutablePointer<UInt8>
    private let allocation: UnsafeMutablePointer<UInt8>

    /// Aligned by hand, because glibc seldom reuses a block that it aligned itself: asking it to costs about 30 kB of
    /// memory for every photo of a build.
    init(count: Int) {
        guard let memory = malloc(count + Self.alignment) else { Shortage.memory.endProcess() }
        allocation = memory.bindMemory(to: UInt8.self, capacity: count + Self.alignment)
        start = allocation + (Self.alignment - Int(bitPattern: allocation) % Self.alignment)
    }

    deinit { free(allocation) }
}
