import MediaModel
import SiteModel

/// Cuts the items that have a position into maps. A cluster is either a section below its map, or has a closer map of
/// its own, so each item is in one grid.
struct MapCutter: Sendable {
    /// A map of a town has all its pictures below it, up to this many.
    private static let mostInATown = 240
    private static let kilometresAcrossATown = 50.0
    /// So few are not worth another step.
    private static let handful = 24
    /// A cluster has a closer map if it has this share of the site, or this many items. That keeps the maps few.
    private static let closerMapFrom = (share: 0.005, count: 120)
    /// In degrees. Around a single position, enough to show a coast or a border.
    private static let region = 9.0
    /// In degrees: about a kilometre.
    private static let narrowestMap = 0.01
    private static let dotsAcross = 120.0

    private let site: SiteOverview
    private let words: Words
    /// In the order of the timeline.
    private let items: [Item]

    init(site: SiteOverview, words: Words) {
        self.site = site
        self.words = words
        items = site.settings.archive.byDate(site.listed.items.filter { $0.position != nil })
    }

    /// The front page, and then each closer map, followed by those below it.
    func chapters(from front: Chapter) -> [Chapter] {
        var front = front
        front.kind = .map
        front.summary = Summary(items: items)
        return chapters(from: front, spots: Spot.all(of: items), isFront: true)
    }

    private func chapters(from blank: Chapter, spots: [Spot], isFront: Bool) -> [Chapter] {
        let frame = frame(for: spots)
        let clusters = Cluster.all(of: spots, in: frame)
        let contents = clusters.map { $0.spots.flatMap(\.items).sorted().map { items[$0] } }
        let coordinates = clusters.map { Coordinates($0.seat.position, on: frame, exact: $0.spots.count == 1) }
        let names = ClusterName.all(
            for: zip(contents, coordinates).map { ($0.map(\.whereTaken?.name), $1.text(words)) })
        let mostInASection = mostInASection(of: clusters, in: frame, isFront: isFront)

        var chapter = blank
        var view = MapView(frame: frame, dots: Self.dots(of: spots, in: frame))
        view.creditsGeoNames = contents.joined().contains(where: \.hasPlaceFromPosition)
        var closer: [Chapter] = []
        var slugs = Set<String>()
        for (index, cluster) in clusters.enumerated() {
            let slug = coordinates[index].slug
            var marker = Marker(
                point: cluster.seat.point, name: names[index], summary: Summary(items: contents[index]),
                slug: slugs.insert(slug).inserted ? slug : "\(slug)-\(index)",
                hasCloserMap: contents[index].count > mostInASection)
            if marker.hasCloserMap {
                marker.cover = contents[index].lazy.compactMap(\.cover).first
                closer += chapters(from: blank.closerMap(of: marker), spots: cluster.spots, isFront: false)
            } else {
                var section = Section(untitled: contents[index], layout: site.settings.layout)
                section.id = marker.slug
                section.heading = clusters.count > 1 ? .text(marker.name.title) : nil
                chapter.sections.append(section)
            }
            view.markers.append(marker)
        }
        // In the order of the list.
        chapter.sections.sort { $0.items.count > $1.items.count }
        chapter.map = view
        return [chapter] + closer
    }

    /// A cluster with more items than this has a closer map.
    private func mostInASection(of clusters: [Cluster], in frame: MapFrame, isFront: Bool) -> Int {
        let count = clusters.reduce(0) { $0 + $1.spots.itemCount }
        let isTown = frame.kilometresAcross <= Self.kilometresAcrossATown && count <= Self.mostInATown
        if clusters.count == 1 || isTown { return .max }
        if isFront { return 0 }
        if count <= Self.handful { return .max }
        return min(Self.closerMapFrom.count, Int(Double(items.count) * Self.closerMapFrom.share))
    }

    private func frame(for spots: [Spot]) -> MapFrame {
        let settings = site.settings.archive.map
        // At this width, neighbouring positions have markers of their own.
        let closest = max(Self.narrowestMap, 6 * settings.precision)
        let showsRegion = spots.count == 1 && settings.tiles == nil
        let degrees = showsRegion ? max(Self.region, closest) : closest
        return MapFrame(around: spots.map(\.point)).asView(atLeast: degrees / 360)
    }

    private static func dots(of spots: [Spot], in frame: MapFrame) -> [MapPoint] {
        let cellSize = frame.width / dotsAcross
        var taken = Set<SIMD2<Int>>()
        return spots.map(\.point).filter { taken.insert(SIMD2(Int($0.x / cellSize), Int($0.y / cellSize))).inserted }
    }
}

extension Chapter {
    /// A page below this one, still empty.
    fileprivate func closerMap(of marker: Marker) -> Chapter {
        var chapter = self
        chapter.breadcrumbs.append(link)
        chapter.address = address.appending(marker.slug)
        chapter.title = marker.name.title
        chapter.summary = marker.summary
        chapter.cover = marker.cover
        return chapter
    }
}
