/// What the earlier pages of a grid leave behind, for a page that is appended to them in the browser.
package struct Continuation: Sendable {
    private var cellCount = 0
    /// The last cells, as many as one row can hold.
    private var tail: [Cell] = []
    /// By band; empty but for masonry.
    private var columnEnds: [[Linear]] = []

    package init() {}

    package func adding(_ part: SolvedGrid) -> Continuation {
        var next = self
        next.cellCount += part.cells.count
        next.tail = (tail + part.cells).suffix(LayoutLimits.tracks)
        next.columnEnds = part.bands.indices.map { part.bands[$0].spec.kind == .masonry ? ends(after: part, inBand: $0) : [] }
        return next
    }

    /// How much longer the grid's content becomes when `part` is appended.
    package func growth(by part: SolvedGrid, inBand index: Int) -> Extent {
        let band = part.bands[index]
        let spacing = Extent(Linear(band.spec.spacing))
        switch band.spec.kind {
        case .masonry:
            let before = Arrangement.extent(ofColumnsEndingAt: columnEnds[index], in: band)
            return Arrangement.extent(ofColumnsEndingAt: ends(after: part, inBand: index), in: band)
                .adding(before, times: -1)
        case .justified, .table:
            return part.arrangement(inBand: index).extent(in: band).adding(spacing, times: 1)
        case .vertical, .horizontal:
            let shortLine = tail.suffix(cellCount % band.tracks.count)
            let after = Arrangement.filling(shortLine + part.cells, in: band).extent(in: band)
            return shortLine.isEmpty
                ? after.adding(spacing, times: 1)
                : after.adding(Arrangement.filling(shortLine, in: band).extent(in: band), times: -1)
        }
    }

    private func ends(after part: SolvedGrid, inBand index: Int) -> [Linear] {
        let own = part.arrangement(inBand: index).columnEnds
        return columnEnds.isEmpty ? own : zip(columnEnds[index], own).map(+)
    }
}
