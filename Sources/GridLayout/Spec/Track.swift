/// One entry of `columns` or `rows`: SwiftUI's `GridItem`.
package struct Track: Hashable, Sendable {
    package enum Size: Hashable, Sendable {
        case fixed(Double)
        case flexible(minimum: Double = 10, maximum: Double = .infinity)
        /// As many equal tracks as fit.
        case adaptive(minimum: Double, maximum: Double = .infinity)
    }

    package var size: Size
    /// The gap after this track; the grid's `gap` when nil.
    package var spacing: Double?
    package var alignment: CellAlignment

    package init(_ size: Size, spacing: Double? = nil, alignment: CellAlignment = CellAlignment()) {
        self.size = size
        self.spacing = spacing
        self.alignment = alignment
    }
}
