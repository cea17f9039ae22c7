/// The colours of a HEIC or AVIF that has no ICC profile, as code points of ITU-T H.273. libvips does not report them.
struct ColourCodes {
    var primaries: Int
    var transfer: Int
}

extension ColourCodes {
    /// Those of the primary picture: its thumbnail, alpha or gain map may have others.
    init?(heif file: Bytes) {
        func body(_ type: String, in parent: Bytes) -> Bytes? {
            Self.boxes(in: parent).first { $0.has(type) }?.dropFirst(4)
        }

        guard let meta = body("meta", in: file)?.dropFirst(4), let primary = body("pitm", in: meta),
            let item = primary.number(at: 4, width: primary.first == 0 ? 2 : 4),
            let section = body("iprp", in: meta), let properties = body("ipco", in: section).map(Self.boxes),
            let associations = body("ipma", in: section)
        else { return nil }
        let own = Self.propertyNumbers(of: item, in: associations).compactMap { number in
            properties.indices.contains(number - 1) ? properties[number - 1] : nil
        }
        guard let codes = own.compactMap({ $0.after("colrnclx") }).first,
            let primaries = codes.number(at: 0, width: 2), let transfer = codes.number(at: 2, width: 2)
        else { return nil }
        self.init(primaries: primaries, transfer: transfer)
    }

    /// Each without its length, so that it starts with its type.
    private static func boxes(in parent: Bytes) -> [Bytes] {
        var boxes: [Bytes] = []
        var rest = parent
        while boxes.count < 1 << 15, let length = rest.number(at: 0, width: 4), length >= 8,
            let box = rest.part(at: 4, count: length - 4)
        {
            boxes.append(box)
            rest = rest.dropFirst(length)
        }
        return boxes
    }

    /// Counted from 1. The box's version and flags say how wide its numbers are.
    private static func propertyNumbers(of item: Int, in associations: Bytes) -> [Int] {
        let itemWidth = associations.first == 0 ? 2 : 4
        let width = (associations.number(at: 3, width: 1) ?? 0) & 1 + 1
        var rest = associations.dropFirst(8)
        while let owner = rest.number(at: 0, width: itemWidth), let count = rest.number(at: itemWidth, width: 1) {
            rest = rest.dropFirst(itemWidth + 1)
            if owner == item {
                // The top bit marks a property as essential.
                return (0..<count).compactMap { rest.number(at: $0 * width, width: width) }
                    .map { $0 & (1 << (8 * width - 1) - 1) }
            }
            rest = rest.dropFirst(count * width)
        }
        return []
    }
}
