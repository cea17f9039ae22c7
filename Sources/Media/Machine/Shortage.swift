import Files
import Foundation

/// Something that the machine has run out of. It is never held against a file.
package enum Shortage: Sendable {
    case memory, threads, openFiles

    /// The cause and the remedy.
    package var text: String {
        switch self {
        case .memory:
            "this machine has too little memory; free some, raise the limit on it, or use fewer --jobs"
        case .threads:
            "this machine allows too few threads; raise the limit on processes (ulimit -u), or end some other programs"
        case .openFiles:
            "this machine allows too few open files; raise the limit (ulimit -n), or use fewer --jobs"
        }
    }

    /// What the machine lacks at this moment for work of this size. It finds out by asking for it.
    ///
    /// Codecs often give no cause for a failure, so this is asked before a file is blamed.
    package static func present(bytes: Int = 0, threads: Int = 0) -> Shortage? {
        // A thread cannot start without memory for its stack.
        guard canAllocate(bytes + threads * stackBytes) else { return .memory }
        return canStartThreads(threads) ? nil : .threads
    }

    /// What lies behind a reported shortage, for work that takes so many bytes. The system has one
    /// error for a thread that is not allowed and for one that has no memory for its stack.
    func atRoot(bytes: Int) -> Shortage {
        self == .threads && !Self.canAllocate(bytes) ? .memory : self
    }

    /// For where there is no way to go on. Whatever a build has written by then is sound.
    func endProcess() -> Never {
        for part in ["gridsite: error: ", text, "\n"] {
            var part = part
            // The bytes are not copied, since there may be no memory for that.
            _ = part.withUTF8 { write(STDERR_FILENO, $0.baseAddress, $0.count) }
        }
        _exit(1)
    }

    private static let stackBytes = 8 << 20

    /// The memory is never touched, so asking costs none.
    private static func canAllocate(_ bytes: Int) -> Bool {
        guard bytes > 0 else { return true }
        let start = mmap(nil, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0)
        guard start != MAP_FAILED else { return false }
        munmap(start, bytes)
        return true
    }
}

extension Shortage {
    /// From the error of a system call.
    init?(_ error: SystemError) {
        switch error.code {
        case ENOMEM: self = .memory
        case EAGAIN: self = .threads
        case EMFILE, ENFILE: self = .openFiles
        default: return nil
        }
    }

    /// From what a library or a program said as it failed.
    init?(mentionedIn messages: String) {
        let lowered = messages.lowercased()
        let found = Self.phrases.first { $0.phrases.contains(where: lowered.contains) }
        guard let found else { return nil }
        self = found.shortage
    }

    private static let phrases: [(shortage: Shortage, phrases: [String])] = [
        (
            .memory,
            [
                "out of memory", "insufficient memory", "not enough memory", "cannot allocate",
                "failed to allocate", "memory allocation failure", "malloc of size", "bad_alloc",
                "failed to map segment", "cannot map zero-fill",
            ]
        ),
        (.threads, ["resource temporarily unavailable", "creating thread", "create thread", "pthread_create"]),
        (.openFiles, ["too many open files"]),
    ]
}
