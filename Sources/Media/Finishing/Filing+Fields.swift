import MediaModel

extension Filing {
    var xmpDescription: String {
        var attributes: [(String, String)] = []
        if let moment {
            attributes += [("xmlns:photoshop", XMP.Namespace.photoshop), ("photoshop:DateCreated", moment)]
        }
        if let sphere {
            attributes.append(("xmlns:GPano", XMP.Namespace.panorama))
            attributes += sphere.properties.sorted { $0.key < $1.key }.map { ("GPano:" + $0.key, $0.value) }
        }
        return XMPPacket.description(attributes: attributes, contents: "")
    }

    /// The tags of EXIF's directory about the exposure.
    var exifTags: [WrittenTag] {
        guard let moment else { return [] }
        let text = moment.replacing("-", with: ":").replacing("T", with: " ")
        return [WrittenTag(Exif.Tag.dateTaken, .text, Array(text.utf8) + [0])]
    }
}
