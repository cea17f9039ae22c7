import GridLayout
import MediaModel
import SiteModel

/// Solves the grids of one chapter, and gives their tiles labels and pictures.
struct GridPlanner: Sendable {
    /// A tile, with what the solver and the crop need of it.
    private struct Content {
        var tile: TilePlan
        var picture: Picture?
        var focus = Focus()
        var cell: Cell
    }

    /// A small `page_size` is meant for items, and must not move them to other pages.
    private static let fewestAlbumsToAPage = 240

    let chapter: Chapter
    let words: Words
    let layouts: LayoutCache

    /// There is always a first page, even an empty one.
    func gridsByPage() -> [[GridPlan]] {
        let sections = chapter.sections.map { section in
            var fitted = section
            fitted.layout = section.layout.fitted(to: section.items.map(chapter.cell))
            return fitted
        }
        let pages = pageParts(of: sections, pageSize: chapter.pageSize)
        let parts = Array(pages.joined())
        var grids = parts.indices.concurrentMap { grid(of: parts[$0], in: sections[parts[$0].section], serial: $0 + 1) }
        var albums = albumGrids(firstSerial: parts.count + 1)
        if pages.count > 1 || albums.count > 1 {
            addGrowth(to: &grids)
            addGrowth(to: &albums)
        }

        var rest = grids[...]
        var itemPages = pages.map { parts in
            defer { rest = rest.dropFirst(parts.count) }
            return Array(rest.prefix(parts.count))
        }
        guard let lastAlbums = albums.last else { return itemPages }
        // The items begin under the last of the albums, and a story stays at the very top.
        let story = itemPages[0].prefix(while: \.isInStory)
        itemPages[0] = [lastAlbums] + itemPages[0].dropFirst(story.count)
        var all = albums.dropLast().map { [$0] } + itemPages
        all[0].insert(contentsOf: story, at: 0)
        return all
    }

    private func grid(of part: SectionPart, in section: Section, serial: Int) -> GridPlan {
        let contents = part.items.map { content(of: section.items[$0], number: part.itemsBefore + $0 + 1) }
        let isLastPart = part.items.upperBound == section.items.count
        var grid = solve(contents, in: section.layout, id: section.id, serial: serial, isLastPart: isLastPart)
        grid.title = section.heading.map(words.heading)
        grid.footer = isLastPart ? section.footer : nil
        (grid.titleLanguage, grid.footerLanguage) = (section.headingLanguage, section.footerLanguage)
        grid.itemCount = section.items.count
        grid.isContinuation = part.items.lowerBound > 0
        grid.layoutLocation = section.layoutLocation
        grid.isInStory = section.isInStory
        grid.textAfter = section.textAfter
        grid.introductions = grid.isContinuation ? [] : section.introductions
        return grid
    }

    private func addGrowth(to grids: inout [GridPlan]) {
        var continuation = Continuation()
        for index in grids.indices {
            if !grids[index].isContinuation { continuation = Continuation() }
            grids[index].growth = continuation.append(grids[index].solved)
        }
    }

    private func content(of item: Item, number: Int) -> Content {
        let isAway = chapter.isAway(item)
        var tile = TilePlan(
            id: isAway ? item.path : item.id, subject: .item(item),
            label: item.label(isAway: isAway, words: words), number: number)
        tile.isAway = isAway
        tile.large = item.picture?.large
        return Content(tile: tile, picture: item.picture, focus: item.focus, cell: chapter.cell(of: item))
    }

    /// One for each page.
    private func albumGrids(firstSerial: Int) -> [GridPlan] {
        guard let layout = chapter.albumLayout?.fitted(to: []) else { return [] }
        let count = chapter.subAlbums.count
        let size = layout.hasTable ? count : max(chapter.pageSize, Self.fewestAlbumsToAPage)
        return Array(stride(from: 0, to: count, by: size)).concurrentMap { start in
            let contents = (start..<min(count, start + size)).map { content(of: chapter.subAlbums[$0], number: $0 + 1) }
            let serial = start == 0 ? 0 : firstSerial + start / size
            var grid = solve(
                contents, in: layout, id: GridPlan.albumsID, serial: serial, isLastPart: start + size >= count)
            grid.itemCount = count
            grid.isContinuation = start > 0
            return grid
        }
    }

    private func content(of album: SubAlbum, number: Int) -> Content {
        let label = album.link.title + words.text("label_separator") + album.note(words)
        // The albums inside a folder that is a section lie deeper, and two of them may have one name.
        let slugs = album.link.address.slugs
        let id = slugs.suffix(max(1, slugs.count - chapter.address.slugs.count)).joined(separator: "/")
        let tile = TilePlan(
            id: id, subject: .album(album), label: label, number: number)
        let picture = album.cover?.picture
        return Content(
            tile: tile, picture: picture, focus: album.cover?.focus ?? Focus(),
            cell: Cell(aspect: picture?.facts.size.aspect ?? 1))
    }

    private func solve(
        _ contents: [Content], in layout: ResponsiveLayout, id: String, serial: Int, isLastPart: Bool
    ) -> GridPlan {
        let style = layouts.style(of: layout)
        let solved = SolvedGrid(bands: style.bands, cells: contents.map(\.cell), isLastPart: isLastPart)
        var pictures = TilePicturePlanner(solved: solved)
        let tiles = contents.enumerated().map { index, content in
            var tile = content.tile
            tile.aspect = content.cell.aspect
            tile.picture = content.picture.map { pictures.picture(of: $0, focus: content.focus, inCell: index) }
            return tile
        }
        var grid = GridPlan(id: id, tiles: tiles, itemCount: tiles.count, solved: solved, style: style, serial: serial)
        if layout.hasTable { grid.describeTable(words: words) }
        return grid
    }
}
