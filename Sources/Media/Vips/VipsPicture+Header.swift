import CVips
import MediaModel

extension VipsPicture {
    static func header(of encoded: EncodedPicture) throws(MediaProblem) -> PictureHeader {
        let layout = encoded.format == .tiff ? TIFFLayout(encoded.source, page: encoded.page) : nil
        if encoded.format == .tiff, layout?.isDamaged != false { throw .damaged }
        let options = "access=sequential" + (layout.map { ",page=\($0.page)" } ?? "")
        var header = try VipsLibrary.decoding(encoded) {
            opening(encoded, options: options) { $0.header(as: encoded.format) }
        }
        header.tiff = layout
        if let layout { header.hasAlpha = header.hasAlpha && layout.hasAlpha }
        return header
    }

    private func header(as format: FileFormat) -> PictureHeader {
        var header = PictureHeader(storedSize: size, hasAlpha: hasAlpha)
        // The further pages of a TIFF or a HEIC are other pictures, and no animation.
        if format == .gif || format == .webp { header.frameCount = number(VIPS_META_N_PAGES) ?? 1 }
        // These decoders have already applied the container's rotation, which the EXIF tag only repeats.
        if !format.isHEIF, format != .jpegXL, header.frameCount == 1 {
            header.orientation = Orientation(tag: number(VIPS_META_ORIENTATION))
        }
        header.exif = blob(VIPS_META_EXIF_NAME).flatMap { Exif($0[...]) }
        // In a HEIC or AVIF, libvips knows XMP only without its usual wrapper, and otherwise just numbers the block.
        let xmpFields = [VIPS_META_XMP_NAME] + (0..<4).map { "heif-mime-\($0)" }
        header.xmp = xmpFields.compactMap(blob).first?[...]
        header.iptc = blob(VIPS_META_IPTC_NAME)?[...]
        header.profile = blob(VIPS_META_ICC_NAME)
        return header
    }
}
