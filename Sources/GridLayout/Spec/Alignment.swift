/// A place along one axis. `start` is leading or top.
package enum Alignment: String, Hashable, Sendable {
    case start, center, end

    /// The share of the spare room that goes before the thing aligned.
    package var fraction: Double {
        switch self {
        case .start: 0
        case .center: 0.5
        case .end: 1
        }
    }
}

/// Where a cell sits in a slot that is larger than it, and its content in the cell.
package struct CellAlignment: Hashable, Sendable {
    package var horizontal: Alignment
    package var vertical: Alignment

    package init(horizontal: Alignment = .center, vertical: Alignment = .center) {
        self.horizontal = horizontal
        self.vertical = vertical
    }
}
