import MediaModel

extension PictureHeader {
    /// Field by field XMP wins, then IPTC, then EXIF, then what else the format has.
    func metadata(in codePage: CodePage = .western) -> EmbeddedMetadata {
        let blocks = [
            xmp.flatMap { try? XMP($0) }?.metadataBlock,
            extendedXMP.flatMap { try? XMP($0) }?.metadataBlock.withoutTags,
            iptc.flatMap(IPTC.init)?.metadataBlock(in: codePage),
            exif?.metadataBlock(in: codePage),
        ]
        return EmbeddedMetadata(blocks.compactMap { $0 } + (otherBlocks?(codePage) ?? []))
    }

    var carriesPosition: Bool {
        // A packet that cannot be parsed still shows its position to whoever reads it.
        let isInXMP = [xmp, extendedXMP].compactMap { $0 }.contains { packet in
            (try? XMP(packet))?.carriesPosition ?? WrittenPosition.isInXMP(packet)
        }
        return isInXMP || exif?.carriesPosition == true || iptc.flatMap(IPTC.init)?.carriesPosition == true
    }
}
