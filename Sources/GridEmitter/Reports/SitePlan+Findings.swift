import SiteModel

extension SitePlan {
    /// For `gridsite check`: the widths at which a grid fails its visitors, and a count of undescribed items.
    package var findings: [Diagnostic] {
        let albums = pages.indices.filter { pages[$0].number == 1 && pages[$0].info != nil }
            .map { pages[$0..<$0 + pages[$0].count] }
        var seen: Set<Diagnostic> = []
        return albums.concurrentMap(Self.findings).joined().filter { seen.insert($0).inserted }
            + undescribed(in: albums)
    }

    private static func findings(ofAlbum pages: ArraySlice<PagePlan>) -> [Diagnostic] {
        guard let first = pages.first else { return [] }
        var grids: [(plan: GridPlan, findings: GridFindings)] = []
        for grid in pages.flatMap(\.grids) {
            if !grid.isContinuation { grids.append((grid, GridFindings())) }
            grids[grids.count - 1].findings.inspect(grid)
        }
        return grids.flatMap { plan, findings in
            findings.diagnostics(
                for: "the grid \"\(plan.id)\" of \(first.address.path)", at: plan.layoutLocation ?? first.info?.location
            )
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
