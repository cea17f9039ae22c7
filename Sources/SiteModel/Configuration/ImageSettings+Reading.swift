import MediaModel

extension ImageSettings {
    static let formats: [(name: String, value: ImageFormat?)] =
        [("auto", nil)] + ImageFormat.allCases.map { ($0.rawValue, $0) }
    /// Whether each keeps wide colours.
    static let colours = [(name: "auto", value: true), (name: "srgb", value: false)]

    /// Key by key. A wrong shape is as grave as one in `images` itself, and an error in the two keys that hold back.
    func merging(_ images: Field?) -> ImageSettings {
        guard let images else { return self }
        let fields = images.fields(known: ImageKey.names)
        func field(_ key: ImageKey) -> Field? { images.severity == .error ? fields[key] : fields[key]?.tolerant }
        var merged = self
        if let written = field(.format) {
            merged.format = written.node.text?.folded == "jpg" ? .jpeg : written.choice(Self.formats) ?? format
        }
        merged.quality = field(.quality)?.integer(in: 1...100) ?? quality
        merged.largest = fields[ImageKey.largest]?.integer(in: 64...Limit.longEdge) ?? largest
        merged.keepsWideColours = field(.color)?.choice(Self.colours) ?? keepsWideColours
        merged.keepsHDR = field(.hdr)?.flag ?? keepsHDR
        merged.offersOriginals = fields[ImageKey.originals]?.flag ?? offersOriginals
        if let written = field(.sizes) {
            merged.sizes = written.node.text?.folded == "auto" ? nil : written.edges ?? sizes
        }
        return merged
    }
}

extension Field {
    fileprivate var edges: [Int]? {
        let parts = separated
        guard (1...Limit.sizes).contains(parts.count) else {
            return reject(expecting: "auto, or a list of long edges up to the limit of \(Limit.sizes) sizes")
        }
        let edges = parts.compactMap { (severity == .error ? $0 : $0.tolerant).integer(in: 1...Limit.longEdge) }
        return edges.isEmpty ? nil : Set(edges).sorted()
    }
}
