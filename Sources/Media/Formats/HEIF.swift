/// The structure of a HEIC or AVIF, as far as libvips does not report it, and `HEVCPicture` needs it.
struct HEIF {
    let file: Bytes
    /// What the `meta` box holds.
    let boxes: [Box]
    let primaryItem: Int
    /// By item: `hvc1`, `grid`, `Exif`.
    private(set) var itemTypes: [Int: String] = [:]

    init?(_ file: Bytes) {
        guard let boxes = Box.all(in: file)["meta"]?.children(in: file, skipping: 4),
            let primary = boxes["pitm"]?.contents(in: file),
            let item = primary.number(at: 4, width: primary.first == 0 ? 2 : 4)
        else { return nil }
        self.file = file
        self.boxes = boxes
        primaryItem = item
        guard let list = boxes["iinf"] else { return }
        let countWidth = list.contents(in: file)?.first == 0 ? 2 : 4
        for entry in list.children(in: file, skipping: 4 + countWidth).compactMap({ $0.contents(in: file) }) {
            let width = entry.first == 3 ? 4 : 2
            guard let item = entry.number(at: 4, width: width), let type = entry.part(at: 6 + width, count: 4) else {
                continue
            }
            itemTypes[item] = String(decoding: type, as: UTF8.self)
        }
    }

    /// Those of the primary picture: its thumbnail, alpha or gain map may have others.
    var colourCodes: ColourCodes? { colourCodes(among: properties[primaryItem] ?? []) }

    func colourCodes(among properties: [Box]) -> ColourCodes? {
        let bodies = properties.filter { $0.type == "colr" }.compactMap { $0.contents(in: file)?.after("nclx") }
        guard let codes = bodies.first, let primaries = codes.number(at: 0, width: 2),
            let transfer = codes.number(at: 2, width: 2)
        else { return nil }
        var found = ColourCodes(primaries: primaries, transfer: transfer)
        if let matrix = codes.number(at: 4, width: 2), let flags = codes.number(at: 6, width: 1) {
            found.coding = YCbCrCoding(matrix: matrix, isFullRange: flags & 0x80 != 0)
        }
        return found
    }

    /// Where its pictures and their properties lie. Nil if that cannot be told.
    var pictureData: [Range<Int>]? {
        guard let extents, let properties = boxes["iprp"] else { return nil }
        var ranges = [properties.body] + [boxes["idat"]?.body].compactMap { $0 }
        for extent in extents where extent.method == .file && !["Exif", "mime"].contains(itemTypes[extent.item]) {
            guard extent.length > 0, file.part(at: extent.start, count: extent.length) != nil else { return nil }
            ranges.append(extent.start..<extent.start + extent.length)
        }
        return ranges
    }
}

/// The colours of a picture that has no ICC profile, as code points of ITU-T H.273.
struct ColourCodes {
    var primaries: Int
    var transfer: Int
    var coding: YCbCrCoding?
}

/// How a picture's YCbCr was made from its RGB.
struct YCbCrCoding: Equatable {
    /// A code point of ITU-T H.273.
    var matrix: Int
    /// Otherwise it has video's range, with black at 16 and white at 235.
    var isFullRange: Bool
}
