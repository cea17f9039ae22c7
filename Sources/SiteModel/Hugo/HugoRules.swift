import Foundation
import GridLayout
import MediaModel

/// What the front matter of Hugo and its gallery theme means for a page.
struct HugoRules {
    /// Whether Hugo's settings file is there. Some keys mean something else without it.
    let isHugoSite: Bool
    /// Seconds since 1970.
    let now: Int
    let reporter: Reporter

    /// Takes out each `layout` that names one of Hugo's templates, and says whether the nearest was the one for prose.
    func removeLayouts(from fields: inout Fields) -> Bool {
        func template(_ field: Field) -> String? {
            guard field.name == InheritedKey.layout.rawValue, let name = field.node.text?.folded else { return nil }
            let isNoGrid = closestMatch(to: name, in: GridSpec.Kind.allCases.map(\.rawValue)) == nil
            return ["prose", "page", "single"].contains(name) || (isHugoSite && isNoGrid) ? name : nil
        }
        let nearest = fields.all.compactMap(template).first
        fields.all.removeAll { template($0) != nil }
        return nearest == "prose"
    }

    func applyVisibility(_ fields: Fields, to page: inout PageOutline, includesDrafts: Bool) {
        guard !fields.all.isEmpty else { return }
        func field(_ key: HugoKey) -> Field? { fields[key] }
        let build = Fields(fields.map(HugoKey.build.rawValue).all + fields.map(HugoKey.olderBuild.rawValue).all)
        func isLimited(_ option: Field) -> Bool {
            option.choice([
                ("always", false), ("true", false), ("never", true), ("false", true), ("link", true), ("local", true),
            ]) == true
        }
        if field(.private)?.flag == true || build.named("list").map(isLimited) == true { page.isUnlisted = true }

        var published = field(.published)
        if let flag = published, let isPublished = flag.node.text.flatMap({ boolean($0) }) {
            if !isPublished, !includesDrafts { page.hiding = .draft(by: flag.location) }
            published = nil
        }
        // With no date of publication, Hugo holds a page back until its date.
        let start = field(.publishdate) ?? field(.pubdate) ?? published ?? (isHugoSite ? fields[PageKey.date] : nil)
        let end = field(.expirydate) ?? field(.unpublishdate)
        let reasons = [
            field(.headless).flatMap { $0.flag == true ? $0 : nil },
            build.named("render").flatMap { isLimited($0) ? $0 : nil },
            start.flatMap { seconds(of: $0) ?? now > now ? $0 : nil },
            end.flatMap { seconds(of: $0) ?? now < now ? $0 : nil },
        ]
        if let reason = reasons.compactMap({ $0 }).first { page.hiding = .hidden(by: reason.location) }
    }

    func apply(_ fields: Fields, to album: AlbumOutline) {
        album.tags = [HugoKey.categories, .keywords, .tags].flatMap { fields[$0]?.tags ?? [] }
        if fields[InheritedKey.sort] == nil, let order = order(fields) { album.settings.sort = order }
        let marked = HugoResources(folder: album.folder, reporter: reporter).apply(fields[HugoKey.resources])
        var featured = fields[HugoKey.featuredImage]?.reference(from: album.folder)
        if let pattern = featured?.text, let file = album.folder.files(matching: pattern).first(where: \.kind.isMedia) {
            featured?.text = album.folder.path(to: file)
        }
        album.cover = album.cover ?? (featured ?? marked).map { .init(reference: $0, isForeign: true) }
    }

    private func order(_ fields: Fields) -> ItemOrder? {
        let isReversed = fields[HugoKey.sortOrder]?.choice([("asc", false), ("desc", true)])
        guard let field = fields[HugoKey.sortBy], let text = field.text else {
            return isReversed.map { ItemOrder(key: .name, isReversed: $0) }
        }
        // Name, Date, Exif.Date, Params.weight
        guard let key = text.folded.parts(between: ".").last.flatMap(ItemOrder.Key.init) else {
            field.warn("gridsite cannot sort by \(quoted(text))", remedy: "use Name, Date, Title or Params.weight")
            return nil
        }
        return ItemOrder(key: key, isReversed: isReversed ?? false)
    }

    /// Since 1970. A date without a zone is in UTC, as in Hugo.
    private func seconds(of field: Field) -> Int? {
        guard let (date, offset) = field.moment else { return nil }
        var parts = tm()
        (parts.tm_year, parts.tm_mon, parts.tm_mday) = (
            Int32(date.year - 1900), Int32((date.month ?? 1) - 1), Int32(date.day ?? 1)
        )
        return Int(timegm(&parts)) + (date.secondOfDay ?? 0) - offset
    }
}

extension ContentFolder {
    /// The path from this folder to a file in or below it.
    func path(to file: ContentFile) -> String {
        (file.folder.names.dropFirst(names.count) + [file.name]).joined(separator: "/")
    }
}
