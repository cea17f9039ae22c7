import Foundation

/// Something in an SVG that would act, or tell, if a visitor opened the file by itself.
enum SVGHazard: String {
    case script = "a script"
    case handler = "an event handler"
    case foreignContent = "embedded HTML"
    case outsideReference = "a reference to something outside it"
    case photoMetadata = "an embedded photo with its metadata"

    /// Searches a drawing from which other vocabularies have been removed.
    init?(in drawing: XMLTree.Element) {
        guard let hazard = drawing.selfAndDescendants.lazy.compactMap(Self.hazard).first else { return nil }
        self = hazard
    }

    /// A script in another vocabulary is removed with it, but the owner should still hear that it will not run.
    init?(scriptIn original: XMLTree.Element) {
        guard original.selfAndDescendants.contains(where: { $0.name == "script" }) else { return nil }
        self = .script
    }

    private static func hazard(of element: XMLTree.Element) -> SVGHazard? {
        switch element.name.lowercased() {
        case "script", "handler", "listener": return .script
        case "foreignobject", "iframe", "embed", "object": return .foreignContent
        case "style": if let hazard = hazard(inStyle: element.text) { return hazard }
        default: break
        }
        return element.attributes.lazy.compactMap { attribute in
            let name = attribute.name.lowercased()
            if name.hasPrefix("on") { return .handler }
            if ["href", "src", "base"].contains(name) { return hazard(inReference: attribute.value[...]) }
            if name == "attributename" {
                // An animation can set a link or a handler that the file does not otherwise have.
                let target = attribute.value.lowercased().trimmingCharacters(in: .whitespaces)
                return target.hasPrefix("on") ? .handler : target.hasSuffix("href") ? .outsideReference : nil
            }
            return hazard(inStyle: attribute.value)
        }.first
    }

    private static func hazard(inStyle style: String) -> SVGHazard? {
        guard style.utf8.contains(UInt8(ascii: "(")) || style.utf8.contains(UInt8(ascii: "@")) else { return nil }
        // A CSS escape can spell any of the others.
        if ["\\", "@import", "image-set(", "src("].contains(where: style.lowercased().contains) {
            return .outsideReference
        }
        return style.replacingOccurrences(of: "url(", with: "url(", options: .caseInsensitive)
            .components(separatedBy: "url(").dropFirst().lazy
            .compactMap { hazard(inReference: $0.prefix { $0 != ")" }) }.first
    }

    private static func hazard(inReference reference: Substring) -> SVGHazard? {
        let target = reference.drop { $0.isWhitespace || $0 == "\"" || $0 == "'" }
        if target.isEmpty || target.hasPrefix("#") { return nil }
        let type = target.prefix(100).prefix { $0 != "," }.lowercased()
        if ["data:font/", "data:application/font", "data:application/x-font"].contains(where: type.hasPrefix) {
            return nil
        }
        guard type.hasPrefix("data:image/"), !type.contains("svg"), type.hasSuffix(";base64"),
            let data = Data(base64Encoded: String(target.dropFirst(type.count)), options: .ignoreUnknownCharacters),
            let format = FileFormat(start: Bytes(data.prefix(FileFormat.signatureLength))),
            [.jpeg, .png, .gif, .webp].contains(format), let header = try? PictureHeader(Array(data), format: format)
        else { return .outsideReference }
        return header.exif == nil && header.xmp == nil && header.iptc == nil ? nil : .photoMetadata
    }
}
