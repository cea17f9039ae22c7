/// One column, or one row of a horizontal grid.
package struct SolvedTrack: Hashable, Sendable {
    package var offset: Linear
    package var size: Linear
    package var alignment: CellAlignment

    package var end: Linear { offset + size }
}

/// SwiftUI's rules for sizing the tracks of a lazy grid.
struct TrackSolver {
    let spec: GridSpec

    func solve(length: Linear, probe: inout WidthProbe) -> (tracks: [SolvedTrack], overflows: Bool) {
        var tracks = distribute(length, probe: &probe)
        if let total = tracks.last?.end, probe.isLess(length, than: total) {
            // SwiftUI's second pass: the grid is laid out again at the size that it asked for.
            tracks = distribute(total, probe: &probe)
        }
        guard let total = tracks.last?.end else { return ([], false) }
        // SwiftUI centres an overflowing grid, but a browser cannot scroll to what lies before the start.
        if probe.isLess(length, than: total) { return (tracks, true) }
        let shift = (length - total) * spec.alignment.fraction
        for index in tracks.indices { tracks[index].offset += shift }
        return (tracks, false)
    }

    private func distribute(_ length: Linear, probe: inout WidthProbe) -> [SolvedTrack] {
        var remaining = length - spec.gapsBetweenTracks
        var unsized = spec.tracks.count
        for case .fixed(let size) in spec.tracks.map(\.size) {
            remaining = remaining - size
            unsized -= 1
        }

        var solved: [SolvedTrack] = []
        var offset = Linear.zero
        for track in spec.tracks where solved.count <= LayoutLimits.tracks {
            let spacing = track.spacing ?? spec.gap
            var count = 1
            let size: Linear
            if case .fixed(let fixed) = track.size {
                size = Linear(fixed)
            } else {
                let offer = probe.max(remaining, 0) / Double(unsized)
                (count, size) = Self.answer(of: track.size, to: offer, spacing: spacing, probe: &probe)
                remaining = remaining - size * Double(count) - spacing * Double(count - 1)
                unsized -= 1
            }
            for _ in 0..<count {
                solved.append(SolvedTrack(offset: offset, size: size, alignment: track.alignment))
                offset += size + spacing
            }
        }
        return solved
    }

    private static func answer(
        of size: Track.Size, to offer: Linear, spacing: Double, probe: inout WidthProbe
    ) -> (count: Int, size: Linear) {
        switch size {
        case .fixed(let fixed):
            return (1, Linear(fixed))
        case .flexible(let minimum, let maximum):
            return (1, probe.min(probe.max(offer, minimum), maximum))
        case .adaptive(let minimum, let maximum):
            let count = max(1, probe.count(of: minimum + spacing, in: offer + spacing, limit: LayoutLimits.tracks + 1))
            return (count, probe.min((offer - Double(count - 1) * spacing) / Double(count), maximum))
        }
    }
}

extension GridSpec {
    var gapsBetweenTracks: Double { tracks.dropLast().reduce(0) { $0 + ($1.spacing ?? gap) } }

    /// What a horizontal grid solves its rows against: `height`, or else room for each row at its own or a usual size.
    var shelfHeight: Double {
        height
            ?? tracks.reduce(gapsBetweenTracks) { total, track in
                switch track.size {
                case .fixed(let size): total + size
                case .flexible(let minimum, let maximum), .adaptive(let minimum, let maximum):
                    total + min(max(180, minimum), maximum)
                }
            }
    }
}
