import Foundation
import MediaModel

extension XMP {
    /// As shares of the picture's width and height.
    private struct Box {
        var start: SIMD2<Double>
        var end: SIMD2<Double>

        init?(centre: SIMD2<Double>, size: SIMD2<Double>) {
            guard [centre.x, centre.y, size.x, size.y].allSatisfy({ (0...1).contains($0) }) else { return nil }
            (start, end) = (centre - size / 2, centre + size / 2)
        }

        /// How far it is from a square, on a picture of that aspect. It is 0 for a square, and for a mere point.
        func oblongness(on aspect: Double) -> Double {
            let size = end - start
            return size.min() > 0 ? abs(log(aspect * size.x / size.y)) : 0
        }
    }

    /// From the Metadata Working Group's regions, or else from Microsoft's. Their names are not read here.
    var faces: EmbeddedMetadata.Faces? {
        let regions = structures.first { $0.name == "Regions" }?.selfAndDescendants ?? []
        var boxes = regions.compactMap(Self.workingGroupBox)
        if boxes.isEmpty {
            boxes = (structures.first { $0.name == "RegionInfo" }?.selfAndDescendants ?? []).compactMap(
                Self.microsoftBox)
        }
        guard let first = boxes.first else { return nil }
        let start = boxes.reduce(first.start) { pointwiseMin($0, $1.start) }
        let end = boxes.reduce(first.end) { pointwiseMax($0, $1.end) }
        let size = regions.first { $0.name == "AppliedToDimensions" }.flatMap { Self.pair("w", "h", in: $0) }
        let aspect = size.map { $0.x / $0.y }.flatMap { Self.boxes(boxes, bearOut: $0) ? $0 : nil }
        return EmbeddedMetadata.Faces(centre: (start + end) / 2, aspect: aspect)
    }

    /// Some editors give the upright size, though they mark the stored picture. A face's box is about square, so its
    /// shares of the width and the height show which of the two it was drawn on.
    private static func boxes(_ boxes: [Box], bearOut aspect: Double) -> Bool {
        guard aspect.isNormal, aspect > 0 else { return false }
        let gain = boxes.reduce(0) { $0 + $1.oblongness(on: 1 / aspect) - $1.oblongness(on: aspect) }
        return gain > 0.01
    }

    /// Its area is given by its centre. A region may also be a barcode or a point of focus.
    private static func workingGroupBox(_ region: XMLTree.Element) -> Box? {
        guard let area = region.children.first(where: { $0.name == "Area" }) else { return nil }
        guard (region.member("Type") ?? "Face") == "Face", let centre = pair("x", "y", in: area) else { return nil }
        return Box(centre: centre, size: pair("w", "h", in: area) ?? .zero)
    }

    /// Its rectangle is a corner and a size: "0.2, 0.1, 0.3, 0.4".
    private static func microsoftBox(_ region: XMLTree.Element) -> Box? {
        let parts = region.member("Rectangle")?.split(separator: ",") ?? []
        let numbers = parts.compactMap { Double($0.trimmingCharacters(in: .whitespaces)) }
        guard numbers.count == 4 else { return nil }
        let size = SIMD2(numbers[2], numbers[3])
        return Box(centre: SIMD2(numbers[0], numbers[1]) + size / 2, size: size)
    }

    private static func pair(_ first: String, _ second: String, in element: XMLTree.Element) -> SIMD2<Double>? {
        let numbers = [first, second].compactMap { EmbeddedText.line(element.innerMember($0)).flatMap(Double.init) }
        return numbers.count == 2 ? SIMD2(numbers) : nil
    }
}
