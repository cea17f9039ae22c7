/// The structure of a HEIC or AVIF, as far as libvips does not report it.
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
    var colourCodes: ColourCodes? {
        guard let section = boxes["iprp"]?.children(in: file), let properties = section["ipco"]?.children(in: file),
            let associations = section["ipma"]?.contents(in: file)
        else { return nil }
        let own = propertyNumbers(in: associations).compactMap { number in
            properties.indices.contains(number - 1) ? properties[number - 1] : nil
        }
        guard let codes = own.filter({ $0.type == "colr" }).compactMap({ $0.contents(in: file)?.after("nclx") }).first,
            let primaries = codes.number(at: 0, width: 2), let transfer = codes.number(at: 2, width: 2)
        else { return nil }
        return ColourCodes(primaries: primaries, transfer: transfer)
    }

    /// Where its pictures and their properties lie. Nil if that cannot be told.
    var pictureData: [Range<Int>]? {
        guard let table = boxes["iloc"]?.contents(in: file), let properties = boxes["iprp"] else { return nil }
        var cursor = ByteCursor(table)
        let version = cursor.next(4) >> 24
        let widths = cursor.next(2)
        let (offsetWidth, lengthWidth, baseWidth) = (widths >> 12, widths >> 8 & 15, widths >> 4 & 15)
        let indexWidth = version == 0 ? 0 : widths & 15
        let itemWidth = version < 2 ? 2 : 4
        guard lengthWidth > 0 else { return nil }

        var ranges = [properties.body] + [boxes["idat"]?.body].compactMap { $0 }
        for _ in 0..<cursor.next(itemWidth) {
            let isMetadata = ["Exif", "mime"].contains(itemTypes[cursor.next(itemWidth)])
            let isInFile = version == 0 || cursor.next(2) & 15 == 0
            _ = cursor.next(2)
            let base = cursor.next(baseWidth)
            for _ in 0..<cursor.next(2) {
                _ = cursor.next(indexWidth)
                let start = base &+ cursor.next(offsetWidth)
                let length = cursor.next(lengthWidth)
                if cursor.hasRunOut { return nil }
                guard isInFile, !isMetadata else { continue }
                guard length > 0, file.part(at: start, count: length) != nil else { return nil }
                ranges.append(start..<start + length)
            }
            if cursor.hasRunOut { return nil }
        }
        return ranges
    }

    /// Counted from 1. The box's version and flags say how wide its numbers are.
    private func propertyNumbers(in associations: Bytes) -> [Int] {
        let itemWidth = associations.first == 0 ? 2 : 4
        let width = (associations.number(at: 3, width: 1) ?? 0) & 1 + 1
        var cursor = ByteCursor(associations.dropFirst(8))
        while !cursor.hasRunOut {
            let owner = cursor.next(itemWidth)
            // The top bit marks a property as essential.
            let numbers = (0..<cursor.next(1)).map { _ in cursor.next(width) & (1 << (8 * width - 1) - 1) }
            if owner == primaryItem { return numbers }
        }
        return []
    }
}

/// The colours of a picture that has no ICC profile, as code points of ITU-T H.273.
struct ColourCodes {
    var primaries: Int
    var transfer: Int
}
