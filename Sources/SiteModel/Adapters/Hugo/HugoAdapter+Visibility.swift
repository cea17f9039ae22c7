import Foundation

extension HugoAdapter {
    func visibility(from fields: Fields) -> Visibility {
        var visibility = Visibility()
        guard !fields.all.isEmpty else { return visibility }
        let build = Fields([HugoKey.build, .olderBuild].flatMap { fields.map($0.rawValue).all })

        let isPrivate = fields[HugoKey.private]?.flag == true
        let isInNoList = build.named("list").map(isLimited) == true
        visibility.isUnlisted = isPrivate || isInNoList

        // `published` is a flag to some sites, and a date to others.
        var publishedDate = fields[HugoKey.published]
        if let field = publishedDate, let isPublished = field.node.text.flatMap({ boolean($0) }) {
            if !isPublished, !includesDrafts { visibility.hide(.draft(by: field.location)) }
            publishedDate = nil
        }
        if let headless = fields[HugoKey.headless], headless.flag == true {
            visibility.hide(.hidden(by: headless.location))
        }
        if let render = build.named("render"), isLimited(render) {
            visibility.hide(.hidden(by: render.location))
        }

        var start = fields[HugoKey.publishdate] ?? fields[HugoKey.pubdate] ?? publishedDate
        // With no date of publication, Hugo holds a page back until its date.
        if start == nil, hasSettings { start = fields[PageKey.date] }
        if let start, let time = seconds(of: start), time > now {
            // It is meant to appear by itself, as a draft is once it is ready.
            visibility.hide(.draft(by: start.location))
            visibility.dependsOnClock = true
        }
        let end = fields[HugoKey.expirydate] ?? fields[HugoKey.unpublishdate]
        if let end, let time = seconds(of: end) {
            if time < now { visibility.hide(.hidden(by: end.location)) }
            visibility.dependsOnClock = true
        }
        return visibility
    }

    /// Whether one of the `build` options keeps a page from the site, or from its lists.
    private func isLimited(_ option: Field) -> Bool {
        let open = ["always", "true"].map { ($0, false) }
        let limited = ["never", "false", "link", "local"].map { ($0, true) }
        return option.choice(open + limited) == true
    }

    /// Since 1970. A date without a zone is in UTC, as in Hugo.
    private func seconds(of field: Field) -> Int? {
        guard let (date, offset) = field.moment else { return nil }
        var parts = tm()
        parts.tm_year = Int32(date.year - 1900)
        parts.tm_mon = Int32((date.month ?? 1) - 1)
        parts.tm_mday = Int32(date.day ?? 1)
        return Int(timegm(&parts)) + (date.secondOfDay ?? 0) - offset
    }
}
