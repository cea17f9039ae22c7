import MediaModel

/// An XMP packet, from inside a picture or from a sidecar.
struct XMP {
    /// One value of a property, or one item of its list.
    struct Value {
        var text: String
        /// In lower case.
        var language: String?
    }

    /// By namespace and name. A list gives all its items, with the default language first.
    private var properties: [String: [Value]] = [:]
    /// The properties that are more than a text or a list of texts, such as faces and an editor's history.
    private(set) var structures: [XMLTree.Element] = []
    private(set) var keywordPaths: [String] = []
    private(set) var carriesPosition = false

    enum Namespace {
        static let rdf = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
        static let basic = "http://ns.adobe.com/xap/1.0/"
        static let rights = "http://ns.adobe.com/xap/1.0/rights/"
        static let dynamicMedia = "http://ns.adobe.com/xmp/1.0/DynamicMedia/"
        static let microsoft = "http://ns.microsoft.com/photo/1.0"
        static let dublinCore = "http://purl.org/dc/elements/1.1/"
        static let creativeCommons = "http://creativecommons.org/ns#"
        static let exif = "http://ns.adobe.com/exif/1.0/"
        static let newerExif = "http://cipa.jp/exif/1.0/"
        static let auxiliary = "http://ns.adobe.com/exif/1.0/aux/"
        static let tiff = "http://ns.adobe.com/tiff/1.0/"
        static let photoshop = "http://ns.adobe.com/photoshop/1.0/"
        static let cameraRaw = "http://ns.adobe.com/camera-raw-settings/1.0/"
        static let iptcCore = "http://iptc.org/std/Iptc4xmpCore/1.0/xmlns/"
        static let iptcExtension = "http://iptc.org/std/Iptc4xmpExt/2008-02-29/"
        static let digiKam = "http://www.digikam.org/ns/1.0/"
        static let panorama = "http://ns.google.com/photos/1.0/panorama/"
        static let darktable = "http://darktable.sf.net/"
    }

    init?(_ bytes: Bytes) throws(MediaProblem) {
        // A packet inside a picture may be padded with zeros. In UTF-16 a last zero is half a character.
        var packet = bytes
        while packet.last == 0, !packet.starts(with: [0xff, 0xfe]) { packet.removeLast() }
        guard let tree = try XMLTree(packet) else { return nil }
        let elements = tree.root.selfAndDescendants
        guard let graph = elements.first(where: { $0.namespace + $0.name == Namespace.rdf + "RDF" }) else { return nil }
        // Only the top level describes this picture. Deeper properties describe faces, places and its ingredients.
        for description in graph.children {
            for attribute in description.attributes {
                add([Value(text: attribute.value)], as: attribute.namespace + attribute.name)
            }
            for property in description.children {
                let values = Self.values(property)
                add(values, as: property.namespace + property.name)
                keywordPaths += XMPKeywords.paths(inTree: property)
                if !property.children.isEmpty, values.allSatisfy(\.text.isEmpty) { structures.append(property) }
            }
        }
        carriesPosition =
            properties.values.joined().contains { Geotags.appear(in: $0.text) }
            || elements.contains { element in
                ([element.name] + element.attributes.map(\.name)).contains { $0.lowercased() == "gpslatitude" }
            }
    }

    func values(_ key: String) -> [Value] { properties[key] ?? [] }

    func texts(_ key: String) -> [String] { values(key).map(\.text) }

    func text(_ key: String) -> String? { texts(key).first { EmbeddedText.line($0) != nil } }

    /// Written as a decimal or as a fraction.
    func number(_ key: String) -> Double? {
        let parts = EmbeddedText.line(text(key))?.split(separator: "/").compactMap { Double($0) } ?? []
        return parts.count == 2 ? parts[0] / parts[1] : parts.first
    }

    func flag(_ key: String) -> Bool? { EmbeddedText.line(text(key)).map { $0.lowercased() == "true" } }

    private mutating func add(_ values: [Value], as key: String) {
        properties[key] = values
        keywordPaths += XMPKeywords.paths(in: values.map(\.text), of: key)
    }

    static func values(_ property: XMLTree.Element) -> [Value] {
        guard let list = property.children.first else {
            return [Value(text: property.member("resource") ?? property.text)]
        }
        guard list.namespace == Namespace.rdf, ["Alt", "Bag", "Seq"].contains(list.name) else { return [] }
        let items = list.children.filter(\.children.isEmpty).map { item in
            Value(text: item.text, language: item.member("lang")?.lowercased())
        }
        return items.filter { $0.language == "x-default" } + items.filter { $0.language != "x-default" }
    }
}

extension XMLTree.Element {
    /// A member of an XMP structure, which may be written as an attribute or as an element.
    func member(_ name: String) -> String? {
        attributes.first { $0.name == name }?.value ?? children.first { $0.name == name }?.text
    }

    /// The same, where an `rdf:Description` may stand between.
    func innerMember(_ name: String) -> String? {
        member(name) ?? children.first { $0.name == "Description" }?.member(name)
    }
}
