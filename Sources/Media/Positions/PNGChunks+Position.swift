extension PNGChunks {
    var position: PositionFinding {
        if texts.contains(where: Self.hasPosition) { return .present }
        return hasUnreadableText ? .unreadable("a chunk of its metadata is damaged or too large") : .absent
    }

    private static func hasPosition(_ chunk: Text) -> Bool {
        let block = chunk.text
        // ImageMagick writes each EXIF tag as a chunk of its own: "64/1, 4/1, 12/1".
        if chunk.keyword == "exif:GPSLatitude" {
            return block.split(separator: UInt8(ascii: ",")).contains(where: WrittenPosition.isCoordinate)
        }
        if let exif = Exif(block) { return exif.carriesPosition }
        if let xmp = try? XMP(block) { return xmp.carriesPosition }
        return WrittenPosition.isInXMP(block) || Geotags.appear(in: String(decoding: block, as: UTF8.self))
    }
}
