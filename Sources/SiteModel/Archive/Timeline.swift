import MediaModel

extension SiteOverview {
    /// Every listed picture once, in a section for each month, or for as much as is known of its date.
    package var timeline: [Section] {
        var periods: [CalendarDate?: [Item]] = [:]
        // A tile of text with no date is a heading or a remark, and belongs only in its album.
        let items = listed.items.filter { $0.picture != nil || $0.fields[.date] != nil }
        for item in settings.archive.byDate(items) {
            periods[item.date?.period(withMonth: true), default: []].append(item)
        }
        let byWording = Array(periods.keys).sorted(on: { $0?.inexact?.text ?? "" })
        var ids = SlugPool(reserved: ["albums", "items", "top"])
        return byWording.sorted(reversed: !settings.archive.isOldestFirst) { $0 }.map { period in
            let name = period.map { $0.inexact?.text ?? $0.isoDay } ?? "undated"
            return Section(
                id: ids.claim(name, source: name).slug, heading: period.map { .date($0) } ?? .undated,
                layout: settings.layout, items: periods[period, default: []])
        }
    }
}
