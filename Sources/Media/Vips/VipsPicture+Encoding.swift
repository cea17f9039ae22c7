import CVips
import MediaModel

extension VipsPicture {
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
                let converted = frames.converted(from: frames.blob(VIPS_META_ICC_NAME), to: .sRGB)
                return converted?.bytes(as: .webp, quality: quality, labels: Labels())
            }
        }
    }

    func encoded(as format: ImageFormat, quality: Int, labels: Labels) throws(RenderFailure) -> [UInt8] {
        let bytes = try rejecting { () throws(MediaProblem) in
            try VipsLibrary.watchingForShortage { self.bytes(as: format, quality: quality, labels: labels) }
        }
        guard let bytes else { throw .cannotEncode(format, size: size) }
        return bytes
    }

    private func bytes(as format: ImageFormat, quality: Int, labels: Labels) -> [UInt8]? {
        switch format {
        case .webp:
            let bare = withoutMetadata()?.saved(as: ".webp[Q=\(quality),effort=\(webPEffort),strip]")
            return bare.flatMap(labels.replacingThose(ofWebP:))
        case .jpeg:
            let suffix = ".jpg[Q=\(quality),subsample_mode=on,optimize_coding,background=255,strip]"
            return withoutMetadata()?.saved(as: suffix).map(labels.added(toJPEG:))
        case .avif:
            let labelled = withoutMetadata()?.edited { image in
                for (field, value) in [(VIPS_META_ICC_NAME, labels.profile), (VIPS_META_XMP_NAME, labels.xmp)] {
                    if let value { vips_image_set_blob_copy(image, field, value, value.count) }
                }
            }
            let strip = labels.isEmpty ? ",strip" : ""
            return labelled?.saved(as: ".avif[Q=\(quality),compression=av1,bitdepth=8,effort=1\(strip)]")
        }
    }

    /// In some versions of libvips, `strip` alone leaves metadata in a WebP or an AVIF.
    private func withoutMetadata() -> VipsPicture? {
        edited { image in
            guard let fields = vips_image_get_fields(image) else { return }
            defer { g_strfreev(fields) }
            for name in (0...).lazy.map({ fields[$0] }).prefix(while: { $0 != nil }) {
                let text = name.map { String(cString: $0) } ?? ""
                if !["page-height", "delay", "loop"].contains(text) { vips_image_remove(image, text) }
            }
        }
    }

    /// `suffix` is a file extension with options: `.webp[Q=75]`.
    func saved(as suffix: String) -> [UInt8]? {
        var (start, count): (UnsafeMutableRawPointer?, Int) = (nil, 0)
        guard withExtendedLifetime(self, { gridsite_save(image, suffix, &start, &count) }) == 0 else { return nil }
        return Self.taking(start, count: count)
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
