/// Where every cell of a grid is, throughout one band.
///
/// A *line* runs across the tracks: a row, or a column of a horizontal grid.
package struct Arrangement: Sendable {
    package struct Slot: Sendable {
        /// Along the scroll axis.
        package enum Place: Sendable {
            case inLine(Int, Alignment)
            /// A cell that spans columns is as tall as its row.
            case fillingLine(Int)
            case at(Linear)
        }

        /// Its first track; in a justified row, its position.
        package var track: Int
        package var span = 1
        /// Across the tracks.
        package var offset: Linear
        package var width: Linear
        package var height: Linear
        package var place: Place

        package var line: Int? {
            switch place {
            case .inLine(let line, _), .fillingLine(let line): line
            case .at: nil
            }
        }
    }

    /// In the order of the cells.
    package var slots: [Slot] = []
    /// Each line's thickness. Masonry has none.
    package var lines: [Largest] = []
    /// For masonry, where each column's next cell would start.
    package var columnEnds: [Linear] = []

    package func extent(in band: Band) -> Extent {
        guard !slots.isEmpty else { return Extent() }
        guard columnEnds.isEmpty else { return Self.extent(ofColumnsEndingAt: columnEnds, in: band) }
        var extent = Extent(Linear(band.spec.spacing * Double(lines.count - 1)))
        for line in lines { extent.add(line) }
        return extent
    }

    static func extent(ofColumnsEndingAt ends: [Linear], in band: Band) -> Extent {
        var longest = Largest(.zero)
        for end in ends { longest.include(end - band.spec.spacing, in: band) }
        var extent = Extent()
        extent.add(longest)
        return extent
    }
}
