import MediaModel

/// Whatever form the source has, renditions have two: Google's Ultra HDR, which is Adobe's with a directory,
/// and that of ISO 21496-1. No reader knows all of either.
extension GainMap {
    private static let quality = 85

    /// A JPEG for a picture of `size`. It has half as many pixels each way, which the eye does not miss.
    /// Nil if the map is damaged: the picture is then an ordinary one.
    func rendition(from file: Bytes, turnedBy orientation: Orientation, for size: PixelSize) throws(RenderFailure)
        -> [UInt8]?
    {
        guard let bytes = file.part(at: place.lowerBound, count: place.count) else { return nil }
        let stored = EncodedPicture(Array(bytes), format: .jpeg)
        let decoded = try rejecting { () throws(MediaProblem) in
            try VipsLibrary.watchingForShortage {
                VipsPicture.opening(stored, options: "access=sequential,fail_on=error") { map in
                    let half = orientation.turn(size.scaled(by: 0.5))
                    let smaller = half.pixelCount < map.size.pixelCount ? half : map.size
                    return map.resized(to: smaller)?.inMemory()?.turned(orientation)?.bitmap()
                }
            }
        }
        guard var bitmap = decoded, [1, 3].contains(bitmap.bands) else { return nil }
        if let curve = appleCurve { bitmap.samples = bitmap.samples.map { curve[Int($0)] } }
        // A map's profile describes the colours of the bright picture.
        let labels = Labels(profile: PictureHeader(jpeg: bytes, of: bytes)?.profile)
        guard let bare = try VipsPicture(bitmap)?.encoded(as: .jpeg, quality: Self.quality, labels: labels) else {
            throw .unavailable(Shortage.memory.text)
        }
        let (head, rest) = JPEGSegments.splitForMetadata(bare)
        let packet = XMPPacket.bytes(of: [description]) ?? []
        let xmp = JPEGSegments.segment(0xe1, label: JPEGSegments.xmpLabel, packet)
        return head + xmp + JPEGSegments.segment(0xe2, label: GainMapParameters.isoLabel, parameters.isoBytes) + rest
    }

    /// For the first picture, where it holds only the standard's versions.
    static let isoAnnouncement = JPEGSegments.segment(0xe2, label: GainMapParameters.isoLabel, [0, 0, 0, 0])

    /// For the first picture's XMP.
    static func directory(mapLength: Int) -> String {
        func item(_ attributes: String) -> String {
            "<rdf:li rdf:parseType=\"Resource\"><Container:Item \(attributes) Item:Mime=\"image/jpeg\"/></rdf:li>"
        }
        let items = item("Item:Semantic=\"Primary\"") + item("Item:Semantic=\"GainMap\" Item:Length=\"\(mapLength)\"")
        let container = "http://ns.google.com/photos/1.0/container/"
        return XMPPacket.description(
            attributes: [("xmlns:Container", container), ("xmlns:Item", container + "item/")] + version,
            contents: "<Container:Directory><rdf:Seq>\(items)</rdf:Seq></Container:Directory>")
    }

    /// The segment that says where both pictures are, given how much of the first comes before and after it.
    static func index(after headLength: Int, before restLength: Int, mapLength: Int) -> [UInt8] {
        func segment(firstLength: Int) -> [UInt8] {
            // The second picture's offset counts from the structure, which starts eight bytes into the segment.
            let entries = [0x03_0000, firstLength, 0, 0] + [0, mapLength, firstLength - headLength - 8, 0]
            let tags = [
                WrittenTag(0xb000, .bytes, Array("0100".utf8)),
                WrittenTag(0xb001, .long, [UInt8](2, width: 4)),
                WrittenTag(0xb002, .bytes, entries.flatMap { [UInt8]($0, width: 4) }),
            ]
            return JPEGSegments.segment(0xe2, label: JPEGSegments.multiPictureLabel, WrittenTag.structure(of: tags))
        }
        return segment(firstLength: headLength + segment(firstLength: 0).count + restLength)
    }

    private static let version = [("xmlns:hdrgm", GainMapParameters.namespace), ("hdrgm:Version", "1.0")]

    /// A parameter has one value, or one for each channel.
    private var description: String {
        let single = parameters.xmpProperties.filter { $0.values.count == 1 }.map {
            ("hdrgm:\($0.name)", String($0.values[0]))
        }
        let lists = parameters.xmpProperties.filter { $0.values.count > 1 }.map { parameter in
            XMPPacket.sequence("hdrgm:\(parameter.name)", of: parameter.values.map { String($0) })
        }
        return XMPPacket.description(attributes: Self.version + single, contents: lists.joined())
    }
}
