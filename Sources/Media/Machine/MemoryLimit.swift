import Files
import Foundation

/// How much memory this process may use, in bytes.
enum MemoryLimit {
    /// The least of the machine's memory, its container's and the process's own limit.
    static var bytes: Int {
        let physical = Int(clamping: ProcessInfo.processInfo.physicalMemory)
        return containerLimits.reduce(min(physical, ofProcess), min)
    }

    /// What `ulimit -d` and `ulimit -v` set. Past it, a request for memory fails.
    static var ofProcess: Int {
        var data = rlimit()
        var addresses = rlimit()
        #if os(Linux)
            getrlimit(Int32(RLIMIT_DATA.rawValue), &data)
            getrlimit(Int32(RLIMIT_AS.rawValue), &addresses)
        #else
            getrlimit(RLIMIT_DATA, &data)
            getrlimit(RLIMIT_AS, &addresses)
        #endif
        return Int(clamping: min(data.rlim_cur, addresses.rlim_cur))
    }

    private static var containerLimits: [Int] {
        let groups = text(of: "/proc/self/cgroup")
        return limitFiles(ofGroups: groups).compactMap { path in
            Int(text(of: path).trimmingCharacters(in: .whitespacesAndNewlines))
        }
    }

    /// Where Linux keeps the limits of these control groups, and of the groups above them.
    /// Each line is `0::/path` or, in the older scheme, `7:memory:/path`.
    static func limitFiles(ofGroups groups: String) -> [String] {
        groups.split(separator: "\n").flatMap { line -> [String] in
            let fields = line.split(separator: ":", maxSplits: 2, omittingEmptySubsequences: false)
            guard fields.count == 3 else { return [] }
            let names = fields[2].split(separator: "/")
            let folders = (0...names.count).map { depth in
                names.prefix(depth).map { "\($0)/" }.joined()
            }
            switch fields[1] {
            case "": return folders.map { "/sys/fs/cgroup/\($0)memory.max" }
            case "memory": return folders.map { "/sys/fs/cgroup/memory/\($0)memory.limit_in_bytes" }
            default: return []
            }
        }
    }

    /// Empty if the system has no such file.
    private static func text(of path: String) -> String {
        guard let bytes = try? OpenFile(path).read(upTo: 1 << 14) else { return "" }
        return String(decoding: bytes, as: UTF8.self)
    }
}
