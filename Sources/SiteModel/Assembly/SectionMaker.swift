import GridLayout
import MediaModel

/// Deals an album's items into sections: those in none, those of `sections`, those that only items name, and then
/// those of `group_by`.
struct SectionMaker {
    private struct Group {
        var heading: Section.Heading?
        var declared: AlbumOutline.Section?
        var isFromGrouping = false
        var items: [Item] = []
    }

    let outline: AlbumOutline
    let reporter: Reporter

    func sections(of items: [PlacedItem]) -> [Section] {
        var pool = SlugPool(reserved: ["albums", "items"])
        return groups(of: items).map { group in
            let layout = group.declared?.layout ?? outline.settings.layout
            let name = group.heading.map(Self.name)
            checkTableKeys(of: group.items, in: layout.layout)
            return Section(
                id: name.map { pool.claim($0, source: $0).slug } ?? "items", heading: group.heading,
                footer: group.declared?.footer,
                layout: layout.layout, layoutLocation: layout.location, items: group.items)
        }
    }

    private func groups(of items: [PlacedItem]) -> [Group] {
        var groups = [Group()] + outline.sections.map { Group(heading: .text($0.title), declared: $0) }
        var indexes = Dictionary(outline.sections.enumerated().map { ($1.title.folded, $0 + 1) }) { first, _ in first }
        for placed in items {
            guard let heading = placed.section.map(Section.Heading.text) ?? heading(of: placed.item) else {
                groups[0].items.append(placed.item)
                continue
            }
            let key = heading == .others ? "" : Self.name(of: heading).folded
            let index = indexes[key] ?? groups.count
            if index == groups.count {
                indexes[key] = index
                groups.append(Group(heading: heading, isFromGrouping: placed.section == nil))

            }
            if case .date = heading { groups[index].heading = heading }
            groups[index].items.append(placed.item)
        }
        let isNewestFirst = outline.settings.sort.isReversed && outline.settings.grouping != .tag
        let made = groups.filter(\.isFromGrouping).sorted(reversed: isNewestFirst) { group in
            group.heading.flatMap { $0 == .others ? nil : NaturalKey(Self.name(of: $0)) }
        }
        return groups.filter { !$0.isFromGrouping && !$0.items.isEmpty } + made
    }

    private func heading(of item: Item) -> Section.Heading? {
        let grouping = outline.settings.grouping
        if grouping == .none { return nil }
        if grouping == .tag { return item.tags.first.map { .text($0.name) } ?? .others }
        let period = item.date.flatMap {
            CalendarDate(year: $0.year, month: grouping == .year ? nil : $0.month, day: grouping == .day ? $0.day : nil)
        }
        return period.map { .date($0) } ?? .others
    }

    private static func name(of heading: Section.Heading) -> String {
        switch heading {
        case .text(let text): text
        case .date(let date): date.isoDay
        case .others: "others"
        }
    }

    private func checkTableKeys(of items: [Item], in layout: ResponsiveLayout) {
        guard layout.steps.contains(where: { $0.spec.kind == .table }) else {
            if let item = items.first(where: { $0.row != nil || $0.span > 1 }) {
                reporter.warning(
                    at: item.location, "row and span apply only to a table layout",
                    remedy: "remove them, or set layout: table")
            }
            return
        }
        var (row, width): (Int?, Int) = (nil, 0)
        for item in items {
            width = item.row != nil && item.row == row ? width + item.span : item.span
            row = item.row
            guard width > Limit.tracks else { continue }
            reporter.error(
                at: item.location, "this row of the table is past the limit of \(Limit.tracks) tracks",
                remedy: "split it into several rows")
            return
        }
    }
}
