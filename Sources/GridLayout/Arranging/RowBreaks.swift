/// Where each justified row ends: the breaks with the least total cost at the band's middle, by dynamic programming.
///
/// A row costs `pictures × ln²(height / target)`. On that scale half the height is as bad as double, whereas a plain
/// squared difference is content with rows a few pixels tall.
func rowEnds(of cells: [Cell], mayEndShort: Bool, in band: Band) -> [Int] {
    let (width, narrowest) = (band.width.at(band.middle), band.width.at(band.range.lowerBound))
    let (gap, target) = (band.spec.gap, band.spec.rowHeight)
    var cost = [0] + Array(repeating: Double.infinity, count: cells.count)
    var lastRowStart = Array(repeating: 0, count: cells.count + 1)
    for end in cost.indices.dropFirst() {
        var aspects = 0.0
        for count in 1...min(end, LayoutLimits.tracks) {
            let gaps = gap * Double(count - 1)
            if count > 1, gaps >= narrowest { break }
            aspects += cells[end - count].aspect
            let share = max((width - gaps) / aspects / target, 1e-9)
            let deviation = mayEndShort && end == cells.count && share > 1 ? 0 : naturalLog(share)
            let total = cost[end - count] + Double(count) * deviation * deviation
            if total < cost[end] { (cost[end], lastRowStart[end]) = (total, end - count) }
            // Longer rows only get lower. Stopping here keeps the work linear.
            if share < 1.0 / 3 { break }
        }
    }
    return sequence(first: cells.count) { lastRowStart[$0] }.prefix { $0 > 0 }.reversed()
}
