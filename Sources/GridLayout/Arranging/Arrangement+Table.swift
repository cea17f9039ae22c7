extension Arrangement {
    /// `Grid` and `GridRow`. A row that is longer than the columns goes on in the next, so that no cell is lost.
    static func table(_ cells: [Cell], in band: Band) -> Arrangement {
        var arrangement = Arrangement()
        arrangement.slots.reserveCapacity(cells.count)
        arrangement.lines.reserveCapacity(cells.count / band.tracks.count + 1)
        var (rowStart, column) = (0, 0)
        for (index, cell) in cells.enumerated() {
            let span = min(max(cell.span, 1), band.tracks.count)
            if index > 0, cell.row != cells[index - 1].row || column + span > band.tracks.count {
                arrangement.endRow(from: rowStart, in: band)
                (rowStart, column) = (index, 0)
            }
            let (first, line) = (band.tracks[column], arrangement.lines.count)
            arrangement.slots.append(
                Slot(
                    track: column, span: span, offset: first.offset,
                    width: band.tracks[column + span - 1].end - first.offset,
                    height: band.spec.height(of: cell, width: first.size),
                    place: span > 1 ? .fillingLine(line) : .inLine(line, first.alignment.vertical)))
            column += span
        }
        if !cells.isEmpty { arrangement.endRow(from: rowStart, in: band) }
        return arrangement
    }

    /// Spanning cells count only in a row that has no others, and then as if they had one column.
    private mutating func endRow(from start: Int, in band: Band) {
        let row = start..<slots.count
        let allSpan = row.allSatisfy { slots[$0].span > 1 }
        var height = Largest(.zero)
        for index in row where allSpan || slots[index].span == 1 { height.include(slots[index].height, in: band) }
        for index in row where slots[index].span > 1 { slots[index].height = height.first }
        lines.append(height)
    }
}

extension ResponsiveLayout {
    package var hasTable: Bool { steps.contains { $0.spec.kind == .table } }

    /// Gives a table without `columns` as many as its longest row needs, or four.
    package func withTableColumns(for cells: [Cell]) -> ResponsiveLayout {
        guard hasTable else { return self }
        var (longest, current) = (0, 0)
        for (index, cell) in cells.enumerated() where cell.row != nil {
            if index == 0 || cells[index - 1].row != cell.row { current = 0 }
            current += min(max(cell.span, 1), LayoutLimits.tracks)
            longest = max(longest, current)
        }
        let count = longest == 0 ? 4 : min(longest, LayoutLimits.tracks)
        var layout = self
        for index in steps.indices where steps[index].spec.kind == .table && steps[index].spec.tracks.isEmpty {
            layout.steps[index].spec.tracks = Array(repeating: Track(.flexible()), count: count)
        }
        return layout
    }
}
