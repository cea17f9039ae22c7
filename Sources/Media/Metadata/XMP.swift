import MediaModel

/// An XMP packet, from inside a picture or from a sidecar.
struct XMP {
    /// By namespace and name. A list gives all its items, with the default language first.
    private var properties: [String: [String]] = [:]
    private var keywordPaths: [String] = []
    private(set) var carriesPosition = false

    private static let rdf = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
    private static let basic = "http://ns.adobe.com/xap/1.0/"
    private static let microsoft = "http://ns.microsoft.com/photo/1.0"
    private static let dublinCore = "http://purl.org/dc/elements/1.1/"
    private static let exif = "http://ns.adobe.com/exif/1.0/"
    private static let newerExif = "http://cipa.jp/exif/1.0/"
    private static let auxiliary = "http://ns.adobe.com/exif/1.0/aux/"
    private static let tiff = "http://ns.adobe.com/tiff/1.0/"
    private static let photoshop = "http://ns.adobe.com/photoshop/1.0/"
    private static let iptcCore = "http://iptc.org/std/Iptc4xmpCore/1.0/xmlns/"

    init?(_ bytes: Bytes) throws(MediaProblem) {
        // A packet inside a picture may be padded with zeros. In UTF-16 a last zero is half a character.
        var packet = bytes
        while packet.last == 0, !packet.starts(with: [0xff, 0xfe]) { packet.removeLast() }
        guard let tree = try XMLTree(packet) else { return nil }
        let elements = tree.root.selfAndDescendants
        guard let graph = elements.first(where: { $0.namespace + $0.name == Self.rdf + "RDF" }) else { return nil }
        // Only the top level describes this picture. Deeper properties describe faces, places and its ingredients.
        for description in graph.children {
            for attribute in description.attributes {
                add([attribute.value], as: attribute.namespace + attribute.name)
            }
            for property in description.children {
                add(Self.values(property), as: property.namespace + property.name)
                keywordPaths += XMPKeywords.paths(inTree: property)
            }
        }
        carriesPosition =
            properties.values.joined().contains(where: Geotags.appear)
            || elements.contains { element in
                ([element.name] + element.attributes.map(\.name)).contains { $0.lowercased() == "gpslatitude" }
            }
    }

    private mutating func add(_ values: [String], as key: String) {
        properties[key] = values
        keywordPaths += XMPKeywords.paths(in: values, of: key)
    }

    private static func values(_ property: XMLTree.Element) -> [String] {
        guard let list = property.children.first else { return [property.text] }
        guard list.namespace == rdf, ["Alt", "Bag", "Seq"].contains(list.name) else { return [] }
        func isDefault(_ item: XMLTree.Element) -> Bool { item.attributes.contains { $0.value == "x-default" } }
        let items = list.children.filter { $0.children.isEmpty }
        return (items.filter(isDefault) + items.filter { !isDefault($0) }).map(\.text)
    }

    private var keywords: [String] { properties[Self.dublinCore + "subject"] ?? [] }

    private func text(_ key: String) -> String? { properties[key]?.first { EmbeddedText.line($0) != nil } }

    private func fraction(_ key: String) -> Double? {
        let parts = text(key)?.split(separator: "/").compactMap { Double($0) } ?? []
        return parts.count == 2 ? parts[0] / parts[1] : parts.first
    }

    private func date(_ key: String) -> CalendarDate? { text(key).flatMap(CalendarDate.init(embedded:)) }

    var dateTaken: CalendarDate? { date(Self.exif + "DateTimeOriginal") }

    private var rating: Int? {
        func number(_ key: String) -> Double? { EmbeddedText.line(text(key)).flatMap(Double.init) }
        let percent = number(Self.microsoft + "/Rating") ?? number(Self.microsoft + "Rating")
        return Rating.stars(number(Self.basic + "Rating")) ?? Rating.stars(percent: percent)
    }

    var camera: CameraDescription {
        CameraDescription(
            make: text(Self.tiff + "Make"), model: text(Self.tiff + "Model"),
            lens: text(Self.newerExif + "LensModel") ?? text(Self.auxiliary + "Lens"),
            focalLength: fraction(Self.exif + "FocalLength"), aperture: fraction(Self.exif + "FNumber"),
            seconds: fraction(Self.exif + "ExposureTime"),
            iso: (text(Self.exif + "ISOSpeedRatings") ?? text(Self.newerExif + "PhotographicSensitivity"))
                .flatMap { Int($0) })
    }

    var metadata: EmbeddedMetadata {
        var metadata = EmbeddedMetadata(
            title: text(Self.dublinCore + "title"),
            captions: [
                text(Self.dublinCore + "description"), text(Self.tiff + "ImageDescription"),
                text(Self.photoshop + "Headline"),
            ],
            alt: text(Self.iptcCore + "AltTextAccessibility"), keywords: keywords,
            date: dateTaken ?? date(Self.photoshop + "DateCreated"), camera: camera,
            credits: [
                properties[Self.dublinCore + "creator"]?.compactMap(EmbeddedText.line).joined(separator: ", "),
                text(Self.photoshop + "Credit"), text(Self.dublinCore + "rights"),
            ])
        // A sidecar may name only the lens, which alone must not replace what the picture says of its camera.
        if camera.body == nil { metadata.camera = nil }
        metadata.rating = rating
        metadata.addKeywordPaths(keywordPaths)
        return metadata
    }
}
