import Foundation
import MediaModel

/// An SVG, written out again from its drawing alone. What is checked is thus exactly what is published, and editors'
/// notes (file paths, authors, positions) stay behind.
struct SVGDocument {
    static let namespace = "http://www.w3.org/2000/svg"
    private static let prefixes = [
        "": "", "http://www.w3.org/1999/xlink": "xlink:", "http://www.w3.org/XML/1998/namespace": "xml:",
    ]
    /// The long edge of the raster that stands in for an SVG.
    private static let rasterEdge = 2000

    private var root: XMLTree.Element
    /// What the file has that keeps it from being published as a vector.
    private let hazard: SVGHazard?

    init(_ bytes: [UInt8]) throws(MediaProblem) {
        guard let tree = try XMLTree(bytes[...]) else { throw .malformedSVG }
        guard tree.root.name == "svg", [Self.namespace, ""].contains(tree.root.namespace) else { throw .unknownFormat }
        root = Self.drawing(of: tree.root, namespace: tree.root.namespace)
        hazard = tree.refersOutside ? .outsideReference : SVGHazard(in: root) ?? SVGHazard(scriptIn: tree.root)
    }

    func facts(contentHash: String) throws(MediaProblem) -> MediaFacts {
        var size = try PictureHeader(cleanBytes, format: .svg).size
        // A drawing has no pixels of its own, so its raster is made at a size that suits the viewer.
        if hazard != nil || size.longEdge > Self.rasterEdge {
            let factor = Double(Self.rasterEdge) / Double(size.longEdge)
            func scaled(_ length: Int) -> Int { max(1, Int((Double(length) * factor).rounded())) }
            size = PixelSize(width: scaled(size.width), height: scaled(size.height))
        }
        var facts = MediaFacts(kind: hazard == nil ? .vector : .still, contentHash: contentHash, size: size)
        facts.hasTransparency = true
        facts.warning = hazard.map { "the SVG has \($0.rawValue), so it is published as a raster picture" }
        return facts
    }

    /// For librsvg, which runs no script and, given no file name, loads nothing from outside.
    var cleanBytes: [UInt8] {
        var text = ""
        Self.write(
            root, declaring: " xmlns=\"\(Self.namespace)\" xmlns:xlink=\"http://www.w3.org/1999/xlink\"", to: &text)
        return Array(text.utf8)
    }

    var publishedBytes: [UInt8] {
        get throws(MediaProblem) {
            guard hazard == nil else { throw .unknownFormat }
            guard !root.attributes.contains(where: { $0.name == "viewBox" }) else { return cleanBytes }
            // Without a view box, a browser crops the drawing to its tile instead of scaling it.
            var scalable = self
            let box = try ["width", "height"].enumerated().map { axis, name throws(MediaProblem) in
                if let length = root.attributes.first(where: { $0.name == name }).flatMap({ Self.pixels($0.value) }) {
                    return length
                }
                let size = try PictureHeader(cleanBytes, format: .svg).size
                return Double(axis == 0 ? size.width : size.height)
            }
            scalable.root.attributes.append(.init(namespace: "", name: "viewBox", value: "0 0 \(box[0]) \(box[1])"))
            return scalable.cleanBytes
        }
    }

    /// As CSS measures an absolute length.
    private static func pixels(_ length: String) -> Double? {
        let units = ["": 1, "px": 1, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96.0 / 72, "pc": 16]
        let number = length.prefix { !$0.isLetter }
        return Double(number).flatMap { value in units[String(length.dropFirst(number.count))].map { value * $0 } }
    }

    private static func drawing(of element: XMLTree.Element, namespace: String) -> XMLTree.Element {
        var kept = element
        kept.attributes.removeAll { prefixes[$0.namespace] == nil }
        kept.content = element.content.compactMap { node in
            guard case .element(let child) = node else { return node }
            guard child.namespace == namespace, child.name != "metadata" else { return nil }
            return .element(drawing(of: child, namespace: namespace))
        }
        return kept
    }

    private static func write(_ element: XMLTree.Element, declaring namespaces: String = "", to text: inout String) {
        func escaped(_ value: String) -> String {
            [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;")].reduce(value) {
                $0.replacingOccurrences(of: $1.0, with: $1.1, options: .literal)
            }
        }
        text += "<\(element.name)\(namespaces)"
        for attribute in element.attributes {
            text += " \(prefixes[attribute.namespace] ?? "")\(attribute.name)=\"\(escaped(attribute.value))\""
        }
        text += ">"
        for node in element.content {
            switch node {
            case .element(let child): write(child, to: &text)
            case .text(let run): text += escaped(run)
            }
        }
        text += "</\(element.name)>"
    }
}
