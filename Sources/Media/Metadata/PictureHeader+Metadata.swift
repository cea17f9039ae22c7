import MediaModel

extension PictureHeader {
    /// Field by field XMP wins, then IPTC, then EXIF; but the moment of taking wins over any date of creation.
    func readMetadata() -> (metadata: EmbeddedMetadata, carriesPosition: Bool) {
        let packet = xmp
        let xmp = packet.flatMap { try? XMP($0) }
        let iptc = iptc.flatMap(IPTC.init)
        var metadata = [xmp?.metadata, iptc?.metadata, exif?.metadata].compactMap { $0 }
            .reduce(EmbeddedMetadata()) { $0.falling(backOn: $1) }
        metadata.date = xmp?.dateTaken ?? exif?.dateTaken ?? metadata.date
        if let camera = exif.flatMap({ xmp?.camera.falling(backOn: $0.camera) }) {
            (metadata.camera, metadata.exposure) = (camera.equipment, camera.exposure)
        }
        // A packet that cannot be parsed still shows its position to whoever reads it.
        let isInXMP = xmp?.carriesPosition ?? packet.map(WrittenPosition.isInXMP)
        let carriesPosition = [exif?.carriesPosition, isInXMP, iptc?.carriesPosition].contains(true)
        return (metadata, carriesPosition)
    }
}
