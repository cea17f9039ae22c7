import CVips
import MediaModel

extension VipsPicture {
    static func header(of bytes: [UInt8], format: FileFormat) throws(MediaProblem) -> PictureHeader {
        let header = opening(bytes, options: "") { picture in
            var header = PictureHeader(storedSize: picture.size, hasAlpha: picture.hasAlpha)
            // The further pages of a TIFF or a HEIC are other pictures, and no animation.
            if format == .gif || format == .webp { header.frameCount = picture.number(VIPS_META_N_PAGES) ?? 1 }
            // libheif has already applied the container's rotation, which the EXIF tag only repeats.
            if format != .heic, format != .avif, header.frameCount == 1 {
                header.orientation = Orientation(tag: picture.number(VIPS_META_ORIENTATION))
            }
            header.exif = (format == .tiff ? bytes : picture.blob(VIPS_META_EXIF_NAME)).flatMap { Exif($0[...]) }
            // In a HEIC or AVIF, libvips knows XMP only without its usual wrapper, and otherwise just numbers the block.
            header.xmp = ([VIPS_META_XMP_NAME] + (0..<4).map { "heif-mime-\($0)" }).compactMap(picture.blob).first?[...]
            header.iptc = picture.blob(VIPS_META_IPTC_NAME)?[...]
            header.profile = picture.blob(VIPS_META_ICC_NAME)
            return header
        }
        guard let header else { throw VipsLibrary.decodingProblem(format: format) }
        return header
    }

    /// Every frame of a GIF or WebP, with its timing, as a WebP.
    static func animation(from bytes: [UInt8], size: PixelSize, quality: Int) throws(RenderFailure) -> [UInt8] {
        let encoded = bytes.withUnsafeBytes { source -> [UInt8]? in
            guard VipsLibrary.isStarted,
                let frames = VipsPicture(
                    gridsite_load_frames(source.baseAddress, source.count, Int32(size.width), Int32(size.height)))
            else { return nil }
            return frames.inSRGB(profile: frames.blob(VIPS_META_ICC_NAME))?
                .encoded(suffix: suffix(for: .webp, quality: quality))
        }
        guard let encoded else { throw .rejected(VipsLibrary.decodingProblem(format: .webp)) }
        return encoded
    }

    func encoded(as format: ImageFormat, quality: Int) throws(RenderFailure) -> [UInt8] {
        guard let bytes = encoded(suffix: Self.suffix(for: format, quality: quality)) else {
            throw .cannotEncode(format, size: size)
        }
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
