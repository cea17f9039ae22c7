import MediaModel
import Mustache
import SiteModel

/// The variables of a page's grids and tiles.
struct GridContext {
    let site: SiteContext
    let page: PagePlan
    let links: Links

    /// Enough to be the first row nearly everywhere, and few enough to arrive soon on a slow line.
    private static let eagerCount = 6
    private static let urgentCount = 2

    var values: [Value] {
        var pictureCount = 0
        return page.grids.map { grid in
            let tiles = grid.tiles.map { tile in
                defer { if tile.picture != nil { pictureCount += 1 } }
                return value(of: tile, in: grid, rank: pictureCount)
            }
            let isAlbums = grid.id == GridPlan.albumsID
            return [
                "id": Value(grid.id), "classes": Value(grid.classes), "heading": Value(grid.title),
                "footer": Value(grid.footer), "item_count": Value(grid.itemCount), "is_albums": Value(isAlbums),
                "label": Value(grid.title ?? (isAlbums ? site.words.text("albums") : page.title)),
                "may_scroll": Value(grid.mayScroll), "pins_header": Value(grid.pinsHeaders && grid.title != nil),
                "pins_footer": Value(grid.pinsFooters), "tiles": .list(tiles), "table": table(of: grid, tiles: tiles),
            ]
        }
    }

    private func table(of grid: GridPlan, tiles: [Value]) -> Value {
        guard let rows = grid.tableRows else { return .null }
        let rowValues = rows.enumerated().map { index, cells -> Value in
            let cellValues = cells.map { cell in
                var value = tiles[cell.tileIndex]
                value["column"] = Value(cell.column)
                value["span"] = Value(cell.span > 1 ? cell.span : nil)
                return value
            }
            return ["row": Value(index + 1), "tiles": .list(cellValues)]
        }
        return ["rows": .list(rowValues), "row_count": Value(rows.count), "column_count": Value(grid.tableColumnCount)]
    }

    /// What a tile lacks is left out, which is quicker; so no enclosing section may use one of those names.
    private func value(of tile: TilePlan, in grid: GridPlan, rank: Int) -> Value {
        var fields = [String: Value](minimumCapacity: 12)
        func set(_ key: String, _ text: String?) { if let text { fields[key] = .text(text) } }
        let cellClass = tile.cellClass
        set("id", tile.id)
        set("class", cellClass)
        set("style", tile.style)
        set("label", tile.label)
        if let picture = tile.picture { fields["picture"] = value(of: picture, cellClass: cellClass, rank: rank) }
        if !tile.positions.isEmpty {
            fields["positions"] = .list(tile.positions.map { ["class": Value($0.className), "text": Value($0.text)] })
        }
        switch tile.subject {
        case .album(let info, let summary):
            set("url", links.page(info.address))
            set("title", info.title)
            set("note", summary.countText(site.words))
            fields["has_caption"] = true
            if tile.picture == nil {
                let texts = site.firstTexts(ofAlbum: info.address)
                let cells = (texts + repeatElement("", count: 6 - texts.count)).map { text -> Value in
                    ["text": Value(text), "is_short": Value(text.isSymbol)]
                }
                fields["sampler"] = ["cells": .list(cells)]
            }
            fields["params"] = Value(.map(info.params))
        case .item(let item, _):
            set("url", (item.link ?? item.source.map(LinkTarget.media)).map(links.target))
            set("title", item.title)
            set("note", item.caption?.plain)
            set("file_name", item.fileName)
            set("credit", item.credit)
            if grid.showsCaptions, item.title != nil || item.caption != nil { fields["has_caption"] = true }
            if item.isSelected { fields["is_selected"] = true }
            if item.source?.facts.kind == .video {
                fields["video"] = ["duration": Value(item.source?.facts.clockDuration)]
            }
            if case .text(let text) = item.content {
                set("text", text)
                fields["is_short"] = Value(text.isSymbol)
            }
        }
        return .object(fields)
    }

    private func value(of picture: TilePicture, cellClass: String, rank: Int) -> Value {
        // Only a browser that ignores `srcset` fetches `src`.
        let still = picture.stills[picture.stills.count / 2]
        let facts = picture.source.facts
        var fields = [String: Value](minimumCapacity: 12)
        fields["src"] = .text(links.file(still.rendition))
        fields["srcset"] = Value(links.srcset(picture.stills))
        fields["sizes"] = .text(picture.sizes)
        fields["width"] = Value(still.size.width)
        fields["height"] = Value(still.size.height)
        if rank >= Self.eagerCount { fields["is_lazy"] = true }
        if rank < Self.urgentCount { fields["is_urgent"] = true }
        if facts.hasTransparency {
            fields["is_transparent"] = true
        } else if let placeholder = site.placeholders[facts.contentHash] {
            fields["placeholder"] = .text(placeholder.svg(id: "p-" + cellClass))
        }
        return .object(fields)
    }
}

extension MediaFacts {
    /// `0:42` or `1:02:03`.
    fileprivate var clockDuration: String? {
        guard let seconds = duration.flatMap({ Int(exactly: max(1, $0.rounded())) }) else { return nil }
        func pair(_ number: Int) -> String { String(String(100 + number % 60).dropFirst()) }
        return (seconds < 3600 ? "\(seconds / 60)" : "\(seconds / 3600):\(pair(seconds / 60))") + ":" + pair(seconds)
    }
}

extension String {
    /// An emoji or a sign, which is drawn large.
    fileprivate var isSymbol: Bool { !utf8.allSatisfy { $0 < 0x80 } && count <= 2 }
}
