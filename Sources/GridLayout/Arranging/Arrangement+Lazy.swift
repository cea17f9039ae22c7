extension Arrangement {
    /// `LazyVGrid` and `LazyHGrid`: the cells fill each line in order.
    static func filling(_ cells: some Collection<Cell>, in band: Band) -> Arrangement {
        var arrangement = Arrangement()
        arrangement.slots.reserveCapacity(cells.count)
        let isHorizontal = band.spec.kind == .horizontal
        for (index, cell) in cells.enumerated() {
            let (line, position) = index.quotientAndRemainder(dividingBy: band.tracks.count)
            let track = band.tracks[position]
            let length =
                isHorizontal
                ? band.spec.width(of: cell, height: track.size) : band.spec.height(of: cell, width: track.size)
            if position == 0 {
                arrangement.lines.append(Largest(length))
            } else {
                arrangement.lines[line].include(length, in: band)
            }
            arrangement.slots.append(
                Slot(
                    track: position, offset: track.offset,
                    width: isHorizontal ? length : track.size, height: isHorizontal ? track.size : length,
                    place: .inLine(line, isHorizontal ? track.alignment.horizontal : track.alignment.vertical)))
        }
        return arrangement
    }
}
