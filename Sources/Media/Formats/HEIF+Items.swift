/// The tables that say where each item lies, what it is like, and which others it is made of.
extension HEIF {
    /// A stretch of an item's data. Its numbers are as the file has them, and so are not to be trusted.
    struct Extent {
        /// What `start` counts from.
        enum Method: Int {
            case file, itemDataBox
        }

        var item: Int
        var method: Method?
        var start: Int
        var length: Int
    }

    struct Reference {
        var type: String
        var from: Int
        var to: [Int]
    }

    /// Nil if their table cannot be read.
    var extents: [Extent]? {
        guard let table = boxes["iloc"]?.contents(in: file) else { return nil }
        var cursor = ByteCursor(table)
        let version = cursor.next(4) >> 24
        let widths = cursor.next(2)
        let (offsetWidth, lengthWidth, baseWidth) = (widths >> 12, widths >> 8 & 15, widths >> 4 & 15)
        let indexWidth = version == 0 ? 0 : widths & 15
        let itemWidth = version < 2 ? 2 : 4
        guard lengthWidth > 0 else { return nil }

        var extents: [Extent] = []
        for _ in 0..<cursor.next(itemWidth) {
            let item = cursor.next(itemWidth)
            let method = version == 0 ? .file : Extent.Method(rawValue: cursor.next(2) & 15)
            _ = cursor.next(2)
            let base = cursor.next(baseWidth)
            for _ in 0..<cursor.next(2) {
                _ = cursor.next(indexWidth)
                let start = base &+ cursor.next(offsetWidth)
                extents.append(Extent(item: item, method: method, start: start, length: cursor.next(lengthWidth)))
                if cursor.hasRunOut { return nil }
            }
            if cursor.hasRunOut { return nil }
        }
        return extents
    }

    /// Nil if it lies outside the file.
    func contents(of extent: Extent) -> Bytes? {
        switch extent.method {
        case .file: file.part(at: extent.start, count: extent.length)
        case .itemDataBox: boxes["idat"]?.contents(in: file)?.part(at: extent.start, count: extent.length)
        case nil: nil
        }
    }

    /// By item, in the order in which they apply.
    var properties: [Int: [Box]] {
        guard let section = boxes["iprp"]?.children(in: file), let all = section["ipco"]?.children(in: file),
            let associations = section["ipma"]?.contents(in: file)
        else { return [:] }
        // The box's version and flags say how wide its numbers are.
        let itemWidth = associations.first == 0 ? 2 : 4
        let width = (associations.number(at: 3, width: 1) ?? 0) & 1 + 1
        var cursor = ByteCursor(associations.dropFirst(8))
        var found: [Int: [Box]] = [:]
        while !cursor.hasRunOut {
            let owner = cursor.next(itemWidth)
            // They are counted from 1, and the top bit marks one as essential.
            let places = (0..<cursor.next(1)).map { _ in cursor.next(width) & (1 << (8 * width - 1) - 1) - 1 }
            found[owner] = found[owner] ?? places.filter(all.indices.contains).map { all[$0] }
        }
        return found
    }

    var references: [Reference] {
        guard let list = boxes["iref"] else { return [] }
        let width = list.contents(in: file)?.first == 0 ? 2 : 4
        return list.children(in: file, skipping: 4).compactMap { box in
            var cursor = ByteCursor(box.contents(in: file) ?? [])
            let from = cursor.next(width)
            let count = min(cursor.next(2), box.body.count / width)
            let to = (0..<count).map { _ in cursor.next(width) }
            return cursor.hasRunOut ? nil : Reference(type: box.type, from: from, to: to)
        }
    }
}
