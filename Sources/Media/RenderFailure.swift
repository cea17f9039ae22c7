import MediaModel

package enum RenderFailure: Error, Hashable, Sendable {
    /// The file cannot be decoded. This is remembered: the next probe fails with the same problem.
    case rejected(MediaProblem)
    /// The file is no longer what was probed. The next probe sees the new one.
    case sourceChanged
    /// No fault of the file's: a full disk, a missing encoder. The text gives the cause.
    case cannotWrite(String)
}

extension RenderFailure: CustomStringConvertible {
    package var description: String {
        switch self {
        case .rejected(let problem): problem.text
        case .sourceChanged: "the file changed during the build"
        case .cannotWrite(let text): text
        }
    }
}
