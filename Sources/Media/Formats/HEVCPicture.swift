import MediaModel

/// The picture of a HEIC as phones and cameras write it: a grid of tiles, or just one, each a frame of HEVC.
struct HEVCPicture {
    struct Tile {
        /// The body of its `hvcC` box.
        var configuration: Bytes
        var data: Bytes
    }

    /// Before `orientation`. The last tiles may reach beyond it.
    let size: PixelSize
    let orientation: Orientation
    let tileSize: PixelSize
    let columnCount: Int
    /// Row by row.
    let tiles: [Tile]
    /// Nil if only the frames tell.
    let coding: YCbCrCoding?

    /// Nil for a picture that is transparent, cropped, in HDR, or put together in another way.
    init?(_ source: OpenPicture) {
        guard source.encoded.format == .heic, source.hasPlainColours, !source.header.hasAlpha,
            let heif = source.encoded.bytes.flatMap({ HEIF($0[...]) })
        else { return nil }
        self.init(heif)
        guard orientation.turn(size) == source.header.storedSize else { return nil }
    }

    private init?(_ heif: HEIF) {
        let items = Items(heif)
        let primary = heif.primaryItem
        guard let grid = items.grid(of: primary), let first = grid.tiles.first, let tileSize = items.size(of: first),
            let orientation = items.orientation(of: primary), grid.isJustCovered(byTilesOf: tileSize)
        else { return nil }
        tiles = grid.tiles.compactMap { items.tile($0, isPrimary: $0 == primary) }
        guard tiles.count == grid.tiles.count else { return nil }
        size = grid.size
        columnCount = grid.columnCount
        coding = items.coding(of: primary) ?? items.coding(of: first)
        self.tileSize = tileSize
        self.orientation = orientation
    }
}

private struct Grid {
    var size: PixelSize
    var columnCount: Int
    var tiles: [Int]

    func isJustCovered(byTilesOf tile: PixelSize) -> Bool {
        guard (try? MediaLimits.check(tile)) != nil, (try? MediaLimits.check(size)) != nil else { return false }
        let columns = (size.width + tile.width - 1) / tile.width
        let rows = (size.height + tile.height - 1) / tile.height
        return columns == columnCount && columns * rows == tiles.count
    }
}

/// Looks things up in a file's tables, each of which is read once.
private struct Items {
    private let heif: HEIF
    private let properties: [Int: [Box]]
    private let extents: [Int: [HEIF.Extent]]

    init(_ heif: HEIF) {
        self.heif = heif
        properties = heif.properties
        extents = Dictionary(grouping: heif.extents ?? [], by: \.item)
    }

    /// A picture that is no grid counts as its own only tile.
    func grid(of item: Int) -> Grid? {
        guard heif.itemTypes[item] == "grid" else {
            return size(of: item).map { Grid(size: $0, columnCount: 1, tiles: [item]) }
        }
        guard let tiles = heif.references.first(where: { $0.type == "dimg" && $0.from == item })?.to else { return nil }
        // A version and flags, the counts of rows and of columns less one, and the size.
        var cursor = ByteCursor(data(of: item) ?? [])
        let width = cursor.next(2) & 1 == 0 ? 2 : 4
        let columnCount = cursor.next(2) & 255 + 1
        let size = PixelSize(width: cursor.next(width), height: cursor.next(width))
        return cursor.hasRunOut ? nil : Grid(size: size, columnCount: columnCount, tiles: tiles)
    }

    func tile(_ item: Int, isPrimary: Bool) -> HEVCPicture.Tile? {
        guard heif.itemTypes[item] == "hvc1", isPrimary || orientation(of: item) == .upright,
            let configuration = property("hvcC", of: item), let data = data(of: item)
        else { return nil }
        return HEVCPicture.Tile(configuration: configuration, data: data)
    }

    func size(of item: Int) -> PixelSize? {
        guard let box = property("ispe", of: item), let width = box.number(at: 4, width: 4),
            let height = box.number(at: 8, width: 4)
        else { return nil }
        return PixelSize(width: width, height: height)
    }

    func coding(of item: Int) -> YCbCrCoding? { heif.colourCodes(among: properties[item] ?? [])?.coding }

    /// All its turns and mirrorings as one. Nil if it is also cropped.
    func orientation(of item: Int) -> Orientation? {
        // As EXIF numbers them: by quarter turns anticlockwise; and top to bottom, then left to right.
        let (turns, mirrorings) = ([1, 8, 3, 6], [4, 2])
        var orientation = Orientation.upright
        for box in properties[item] ?? [] {
            let code = Int(box.contents(in: heif.file)?.first ?? 0)
            switch box.type {
            case "irot": orientation = orientation.followed(by: Orientation(tag: turns[code & 3]))
            case "imir": orientation = orientation.followed(by: Orientation(tag: mirrorings[code & 1]))
            case "clap": return nil
            default: continue
            }
        }
        return orientation
    }

    private func property(_ type: String, of item: Int) -> Bytes? { properties[item]?[type]?.contents(in: heif.file) }

    private func data(of item: Int) -> Bytes? {
        guard let own = extents[item], own.count == 1 else { return nil }
        return heif.contents(of: own[0])
    }
}
