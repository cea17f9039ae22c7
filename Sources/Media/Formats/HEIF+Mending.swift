extension HEIF {
    /// An animation, under the brand of a still picture. Nil for any other file.
    ///
    /// An animation holds its first picture as a still too, but libvips 8.14 goes by the brand alone.
    static func asStill(_ file: Bytes) -> [UInt8]? {
        guard ["avis", "msf1", "hevc", "hevx"].contains(where: { file.has($0, at: 8) }) else { return nil }
        return file.prefix(8) + Array("mif1".utf8) + file.dropFirst(12)
    }

    /// The file without its references to and from tone maps, or nil if it needs no such change.
    ///
    /// Since iOS 18, an iPhone ties EXIF and auxiliary pictures to both the picture and a `tmap` item,
    /// which libheif before 1.18 refuses. Nothing moves, so every offset in the file stays true.
    var withoutToneMaps: [UInt8]? {
        let toneMaps = Set(itemTypes.filter { $0.value == "tmap" }.keys)
        guard !toneMaps.isEmpty, !toneMaps.contains(primaryItem) else { return nil }
        guard let list = boxes["iref"], let head = file.part(at: list.body.lowerBound, count: 4) else { return nil }
        let width = head.first == 0 ? 2 : 4

        var body = Array(head)
        for var reference in references where !toneMaps.contains(reference.from) {
            reference.to.removeAll(where: toneMaps.contains)
            guard !reference.to.isEmpty else { continue }
            let items = reference.to.flatMap { [UInt8]($0, width: width) }
            let start = [UInt8](reference.from, width: width) + [UInt8](reference.to.count, width: 2)
            body += Self.box(reference.type, start + items)
        }
        let shorter = Self.box("iref", body)
        let spare = list.whole.count - shorter.count
        guard spare >= 8 else { return nil }
        var mended = Array(file)
        mended.replaceSubrange(list.whole, with: shorter + Self.box("free", [UInt8](repeating: 0, count: spare - 8)))
        return mended
    }

    private static func box(_ type: String, _ body: [UInt8]) -> [UInt8] {
        [UInt8](8 + body.count, width: 4) + type.utf8 + body
    }
}
