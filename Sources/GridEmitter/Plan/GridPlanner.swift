import GridLayout
import MediaModel
import SiteModel
import Synchronization

/// Solves grids, and gives their tiles labels and pictures.
final class GridPlanner: Sendable {
    private let images: ImageSettings
    private let words: Words
    /// Most sites have two or three layouts, however many albums.
    private let styles = Mutex<[ResponsiveLayout: LayoutStyle]>([:])

    init(images: ImageSettings, words: Words) {
        self.images = images
        self.words = words
    }

    /// The grids of each page. `makeTile` is given an item, its number in the album, and its section's title.
    func pages(
        of sections: [Section], pageSize: Int, makeTile: @Sendable (Item, Int, String?) -> TilePlan
    ) -> [[GridPlan]] {
        let pages = pageParts(of: sections, pageSize: pageSize)
        let parts = pages.flatMap { $0 }
        let itemsBefore = sections.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1.items.count) }
        var grids = parts.indices.concurrentMap { index in
            let (section, range) = (sections[parts[index].section], parts[index].items)
            let title = section.heading.map(title)
            let tiles = range.map { makeTile(section.items[$0], itemsBefore[parts[index].section] + $0 + 1, title) }
            let contents = section.items[range].map {
                Content(source: $0.source, focus: $0.focus, row: $0.row, span: $0.span)
            }
            let isLastPart = range.upperBound == section.items.count
            var grid = grid(
                id: section.id, serial: index + 1, tiles: tiles, contents: contents, layout: section.layout,
                isLastPart: isLastPart)
            (grid.title, grid.footer) = (title, isLastPart ? section.footer : nil)
            (grid.itemCount, grid.layoutLocation) = (section.items.count, section.layoutLocation)
            return grid
        }
        var continuation = Continuation()
        for index in parts.indices where pages.count > 1 {
            grids[index].isContinuation = parts[index].items.lowerBound > 0
            if !grids[index].isContinuation { continuation = Continuation() }
            grids[index].growth = continuation.append(grids[index].solved)
        }
        var rest = grids[...]
        return pages.map { parts in
            defer { rest = rest.dropFirst(parts.count) }
            return Array(rest.prefix(parts.count))
        }
    }

    func tile(for item: Item, in album: Address, number: Int, of total: Int, section: String?) -> TilePlan {
        let own = item.ownLabel
        return TilePlan(
            id: item.id, subject: .item(item, album: album),
            label: own ?? item.countingLabel(number: number, total: total, section: section, words: words),
            isDescribed: own != nil, number: number)
    }

    func grid(of albums: [(album: Album, summary: Summary)], in parent: Album) -> GridPlan {
        let tiles = albums.enumerated().map { index, entry in
            let (info, count) = (entry.album.info, entry.summary.countText(words))
            return TilePlan(
                id: info.address.slugs.last ?? "", subject: .album(info, entry.summary),
                label: info.title + words.text("label_separator") + count, number: index + 1)
        }
        let contents = albums.map { Content(source: $0.album.cover?.source, focus: $0.album.cover?.focus) }
        return grid(
            id: GridPlan.albumsID, serial: 0, tiles: tiles, contents: contents, layout: parent.albumLayout,
            isLastPart: true)
    }

    private struct Content {
        var source: MediaSource?
        var focus: Focus?
        var row: Int?
        var span = 1
    }

    private func grid(
        id: String, serial: Int, tiles: [TilePlan], contents: [Content], layout: ResponsiveLayout, isLastPart: Bool
    ) -> GridPlan {
        let cells = contents.map { Cell(aspect: $0.source?.facts.size.aspect ?? 1, row: $0.row, span: $0.span) }
        let style = style(for: layout.withTableColumns(for: cells))
        let solved = SolvedGrid(bands: style.bands, cells: cells, isLastPart: isLastPart)
        var grid = GridPlan(id: id, tiles: tiles, itemCount: tiles.count, solved: solved, style: style, serial: serial)
        var pictures = TilePicturePlanner(solved: solved, images: images)
        for (index, content) in contents.enumerated() {
            guard let source = content.source, let focus = content.focus else { continue }
            grid.tiles[index].picture = pictures.picture(of: source, focus: focus, inCell: index)
        }
        if layout.hasTable { grid.describeTable(words: words) }
        return grid
    }

    private func style(for layout: ResponsiveLayout) -> LayoutStyle {
        styles.withLock { styles in
            if let known = styles[layout] { return known }
            let style = LayoutStyle(layout)
            styles[layout] = style
            return style
        }
    }

    private func title(_ heading: Section.Heading) -> String {
        switch heading {
        case .text(let text): text
        case .date(let date): words.date(date)
        case .others: words.text("others")
        }
    }
}
