import MediaModel

package enum RenderFailure: Error, Hashable, Sendable {
    /// The file cannot be decoded. This is remembered: the next probe fails with the same problem.
    case rejected(MediaProblem)
    /// The file is no longer what was probed. The next probe sees the new one.
    case sourceChanged
    /// No fault of the file's: a full disk, a missing encoder. The text gives the cause.
    case cannotWrite(String)
    /// The machine could not do this file's work: too little memory, a disk that fails. Nothing is
    /// remembered. The text gives the cause, without the file's name.
    case unavailable(String)

    /// For a step of probing that is part of rendering.
    init(_ problem: MediaProblem) {
        if case .unavailable(let text) = problem {
            self = .unavailable(text)
        } else {
            self = .rejected(problem)
        }
    }
}

extension RenderFailure: CustomStringConvertible {
    package var description: String {
        switch self {
        case .rejected(let problem): problem.text
        case .sourceChanged: "the file changed during the build"
        case .cannotWrite(let text), .unavailable(let text): text
        }
    }
}

/// Runs a step of probing as part of rendering.
func rejecting<Value>(_ work: () throws(MediaProblem) -> Value) throws(RenderFailure) -> Value {
    try Result(catching: work).mapError(RenderFailure.init).get()
}
