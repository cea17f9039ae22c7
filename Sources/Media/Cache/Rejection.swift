import MediaModel

/// A failure to decode. It is held against the content only while the tool stays the same.
struct Rejection: Equatable, Sendable {
    var problem: MediaProblem
    var tool: Tool
    var fingerprint: Digest

    var isOfPresentTool: Bool { fingerprint == tool.fingerprint }

    /// Only the content's own fault outlasts the process. A missing codec may be installed next.
    var isLasting: Bool {
        if case .unreadable = problem { true } else { false }
    }
}

extension Rejection {
    init(_ problem: MediaProblem, by tool: Tool) {
        self.init(problem: problem, tool: tool, fingerprint: tool.fingerprint)
    }
}

extension Rejection: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        problem = .unreadable(try reader.next())
        guard let tool = Tool(rawValue: try reader.next()) else { throw DamagedStore() }
        self.tool = tool
        fingerprint = try reader.next()
    }

    func store(in bytes: inout [UInt8]) {
        problem.text.store(in: &bytes)
        tool.rawValue.store(in: &bytes)
        fingerprint.store(in: &bytes)
    }
}
