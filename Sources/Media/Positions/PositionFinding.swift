/// Whether a file tells where it was taken.
enum PositionFinding: Equatable {
    case present
    case absent
    /// It may, but that part of it could not be read.
    case unknown(reason: String)

    init(isPresent: Bool) {
        self = isPresent ? .present : .absent
    }

    /// Of two parts of one file. It is absent only if it is absent from both.
    func or(_ other: PositionFinding) -> PositionFinding {
        if self == .absent || other == .present { return other }
        return self
    }

    var warning: String? {
        guard case .unknown(let reason) = self else { return nil }
        return "published untouched, and could not be checked for the position where it was taken: \(reason)"
    }

    /// For a part that no tool of ours reads.
    static func unreadable(_ cause: String) -> PositionFinding {
        .unknown(reason: "\(cause); look at it with exiftool if the place is private")
    }
}
