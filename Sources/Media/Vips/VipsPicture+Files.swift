import CVips
import MediaModel

extension VipsPicture {
    static func header(of encoded: EncodedPicture) throws(MediaProblem) -> PictureHeader {
        try VipsLibrary.decoding(encoded) {
            opening(encoded, options: "access=sequential") { $0.header(of: encoded) }
        }
    }

    private func header(of encoded: EncodedPicture) -> PictureHeader {
        let format = encoded.format
        var header = PictureHeader(storedSize: size, hasAlpha: hasAlpha)
        // The further pages of a TIFF or a HEIC are other pictures, and no animation.
        if format == .gif || format == .webp { header.frameCount = number(VIPS_META_N_PAGES) ?? 1 }
        // libheif has already applied the container's rotation, which the EXIF tag only repeats.
        if !format.isHEIF, header.frameCount == 1 {
            header.orientation = Orientation(tag: number(VIPS_META_ORIENTATION))
        }
        if format == .tiff {
            header.exif = Exif(structure: encoded.source)
        } else if let block = blob(VIPS_META_EXIF_NAME) {
            header.exif = Exif(block[...])
        }
        // In a HEIC or AVIF, libvips knows XMP only without its usual wrapper, and otherwise just numbers the block.
        let xmpFields = [VIPS_META_XMP_NAME] + (0..<4).map { "heif-mime-\($0)" }
        header.xmp = xmpFields.compactMap(blob).first?[...]
        header.iptc = blob(VIPS_META_IPTC_NAME)?[...]
        header.profile = blob(VIPS_META_ICC_NAME)
        return header
    }

    /// Every frame of a GIF or WebP, with its timing, as a WebP.
    static func animation(
        from encoded: EncodedPicture, size: PixelSize, quality: Int
    ) throws(MediaProblem) -> [UInt8] {
        guard let bytes = encoded.bytes else { throw .unknownFormat }
        return try VipsLibrary.decoding(encoded) {
            bytes.withUnsafeBytes { source in
                let image = gridsite_load_frames(
                    source.baseAddress, source.count, Int32(size.width), Int32(size.height))
                guard let frames = VipsPicture(image) else { return nil }
                let converted = frames.inSRGB(profile: frames.blob(VIPS_META_ICC_NAME))
                return converted?.encoded(suffix: suffix(for: .webp, quality: quality))
            }
        }
    }

    func encoded(as format: ImageFormat, quality: Int) throws(RenderFailure) -> [UInt8] {
        let suffix = Self.suffix(for: format, quality: quality)
        let bytes = try rejecting { () throws(MediaProblem) in
            try VipsLibrary.watchingForShortage { encoded(suffix: suffix) }
        }
        guard let bytes else { throw .cannotEncode(format, size: size) }
        return bytes
    }

    private static func suffix(for format: ImageFormat, quality: Int) -> String {
        switch format {
        case .webp: ".webp[Q=\(quality),effort=\(webPEffort),strip]"
        case .jpeg: ".jpg[Q=\(quality),subsample_mode=on,optimize_coding,background=255,strip]"
        case .avif: ".avif[Q=\(quality),compression=av1,bitdepth=8,effort=1,strip]"
        }
    }
}

extension RenderFailure {
    static func cannotEncode(_ format: ImageFormat, size: PixelSize) -> RenderFailure {
        let remedy =
            format == .avif
            ? "install libheif with an AV1 encoder (Debian 12: libheif1; later Debian and Ubuntu: "
                + "libheif-plugin-aomenc), or set another images.format"
            : "set smaller images.sizes"
        return .cannotWrite("cannot encode a \(size.width) × \(size.height) picture as \(format.rawValue); \(remedy)")
    }
}
