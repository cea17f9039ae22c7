import SiteModel

extension SitePlan {
    /// For `gridsite check`: the widths at which a grid fails its visitors, and a count of undescribed items.
    package var findings: [Diagnostic] {
        let albums = pages.indices.filter { pages[$0].number == 1 && pages[$0].info != nil }
            .map { pages[$0..<$0 + pages[$0].count] }
        let found = albums.concurrentMap(Self.findings)
        return found.flatMap(\.grids) + Self.condensed(found.flatMap(\.photos)) + undescribed(in: albums)
    }

    private static func findings(ofAlbum pages: ArraySlice<PagePlan>) -> (grids: [Diagnostic], photos: [Diagnostic]) {
        guard let first = pages.first else { return ([], []) }
        var grids: [(plan: GridPlan, findings: GridFindings)] = []
        for grid in pages.flatMap(\.grids) {
            if !grid.isContinuation { grids.append((grid, GridFindings())) }
            grids[grids.count - 1].findings.inspect(grid)
        }
        let diagnostics = grids.flatMap { plan, findings in
            findings.diagnostics(
                for: "the grid \"\(plan.id)\" of \(first.address.path)", at: plan.layoutLocation ?? first.info?.location
            )
        }
        return (diagnostics, grids.flatMap(\.findings.smallPhotos))
    }

    /// A folder of small scans has one cause, so only its first few files are named.
    private static func condensed(_ photos: [Diagnostic]) -> [Diagnostic] {
        let named = 5
        var seen: Set<Diagnostic> = []
        let distinct = photos.filter { seen.insert($0).inserted }
        let totals = Dictionary(distinct.map { ($0.cause, 1) }, uniquingKeysWith: +)
        var counts: [String: Int] = [:]
        return distinct.compactMap { photo in
            counts[photo.cause, default: 0] += 1
            let (position, more) = (counts[photo.cause, default: 0], totals[photo.cause, default: 0] - named)
            var photo = photo
            if position == named, more > 0 { photo.cause += ", like \(more) more of that size" }
            return position <= named ? photo : nil
        }
    }

    private func undescribed(in albums: [ArraySlice<PagePlan>]) -> [Diagnostic] {
        let tiles = albums.joined().lazy.flatMap(\.grids).flatMap(\.tiles)
        let (count, total) = (tiles.count { !$0.isDescribed }, tiles.count { $0.item != nil })
        guard count > 0 else { return [] }
        return [
            Diagnostic(
                .note, at: nil,
                "\(count) of \(total) \(total == 1 ? "item" : "items") \(count == 1 ? "has" : "have") no description",
                remedy: "a screen reader can only count them; add \"alt\", a title or a caption")
        ]
    }
}
