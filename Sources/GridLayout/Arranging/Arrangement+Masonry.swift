extension Arrangement {
    /// Each cell goes under the column that is shortest at the band's middle; the first, in a tie.
    static func masonry(_ cells: [Cell], in band: Band) -> Arrangement {
        var arrangement = Arrangement(columnEnds: Array(repeating: .zero, count: band.tracks.count))
        arrangement.slots.reserveCapacity(cells.count)
        let middle = band.middle
        for cell in cells {
            var column = 0
            for (index, end) in arrangement.columnEnds.enumerated()
            where end.at(middle) < arrangement.columnEnds[column].at(middle) - Linear.tolerance {
                column = index
            }
            let track = band.tracks[column]
            let height = track.size / cell.aspect + band.spec.captionHeight
            arrangement.slots.append(
                Slot(
                    track: column, offset: track.offset, width: track.size, height: height,
                    place: .at(arrangement.columnEnds[column])))
            arrangement.columnEnds[column] += height + band.spec.spacing
        }
        return arrangement
    }
}
