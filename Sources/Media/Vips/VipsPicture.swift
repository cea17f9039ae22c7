import CVips
import MediaModel

/// A libvips image. Operations give nil on failure, and compute nothing until `inMemory` or `encoded`.
final class VipsPicture {
    let image: UnsafeMutablePointer<VipsImage>

    init?(_ image: UnsafeMutablePointer<VipsImage>?) {
        guard let image else { return nil }
        self.image = image
    }

    convenience init?(_ bitmap: Bitmap) {
        guard VipsLibrary.isStarted else { return nil }
        let (width, height) = (Int32(bitmap.size.width), Int32(bitmap.size.height))
        self.init(gridsite_from_bytes(bitmap.samples, width, height, Int32(bitmap.bands)))
    }

    deinit { g_object_unref(image) }

    /// libvips borrows the picture, so only what is `inMemory` may outlive `use`.
    static func opening<Value>(_ picture: EncodedPicture, options: String, use: (VipsPicture) -> Value?) -> Value? {
        guard VipsLibrary.isStarted else { return nil }
        switch picture.storage {
        case .memory(let bytes):
            return bytes.withUnsafeBytes { VipsPicture(gridsite_load($0.baseAddress, $0.count, options)).flatMap(use) }
        case .file(let file):
            let loader = picture.format == .tiff ? "tiffload_source" : "pngload_source"
            return VipsStream(file).load(with: loader, options: options).flatMap(use)
        }
    }

    var size: PixelSize { PixelSize(width: Int(image.pointee.Xsize), height: Int(image.pointee.Ysize)) }
    var hasAlpha: Bool { vips_image_hasalpha(image) != 0 }
    var bandCount: Int { Int(image.pointee.Bands) }
    var interpretation: VipsInterpretation { vips_image_guess_interpretation(image) }
    var sampleFormat: VipsBandFormat { image.pointee.BandFmt }

    func number(_ field: String) -> Int? {
        var value: Int32 = 0
        return vips_image_get_typeof(image, field) != 0 && vips_image_get_int(image, field, &value) == 0
            ? Int(value) : nil
    }

    func blob(_ field: String) -> [UInt8]? {
        var (start, count): (UnsafeRawPointer?, Int) = (nil, 0)
        guard vips_image_get_typeof(image, field) != 0, vips_image_get_blob(image, field, &start, &count) == 0 else {
            return nil
        }
        return Array(UnsafeRawBufferPointer(start: start, count: count))
    }

    /// With Lanczos. Colours are weighted by their opacity, so that those of invisible pixels do not bleed.
    ///
    /// Pixels are first averaged, for as long as that leaves Lanczos to shrink by `gap`.
    func resized(to target: PixelSize, gap: Double = 2) -> VipsPicture? {
        guard target != size else { return self }
        let across = Double(target.width) / Double(size.width)
        let down = Double(target.height) / Double(size.height)
        guard hasAlpha else { return then { gridsite_resize($0, across, down, gap) } }
        let format = sampleFormat
        let smaller = then(gridsite_premultiply)?.then { gridsite_resize($0, across, down, gap) }?.then(
            gridsite_unpremultiply)
        return format == VIPS_FORMAT_FLOAT ? smaller : smaller?.then(gridsite_round)?.then { gridsite_cast($0, format) }
    }

    /// By averaging pixels, as a JPEG's decoder does.
    func reduced(to scale: DecodeScale) -> VipsPicture? {
        let (width, height) = (size.width / scale.divisor, size.height / scale.divisor)
        return resized(to: PixelSize(width: max(1, width), height: max(1, height)), gap: 1)
    }

    func cropped(to rect: PixelRect) -> VipsPicture? {
        then { gridsite_crop($0, Int32(rect.x), Int32(rect.y), Int32(rect.size.width), Int32(rect.size.height)) }
    }

    /// In eight bits. A profile that does not fit the picture is ignored, as viewers ignore it.
    func converted(from profile: [UInt8]?, to colours: Finish.Colours) -> VipsPicture? {
        var managed: VipsPicture?
        if let profile, colours != .own, !ColourProfile.areAlike(profile, ColourProfile.of(colours, own: nil)) {
            managed = colours == .sRGB ? inSRGB(from: profile) : inDisplayP3(from: profile)
        }
        return (managed ?? self).then(gridsite_to_srgb)?.then { gridsite_cast($0, VIPS_FORMAT_UCHAR) }
    }

    private func inSRGB(from profile: [UInt8]) -> VipsPicture? {
        edited { vips_image_set_blob_copy($0, VIPS_META_ICC_NAME, profile, profile.count) }?.then(
            gridsite_apply_profile)
    }

    /// libvips has a Display P3 of its own, which is some levels off in the strongest colours.
    private func inDisplayP3(from profile: [UInt8]) -> VipsPicture? {
        guard bandCount == (hasAlpha ? 4 : 3), let samples = samples() else { return nil }
        let layout = ColourProfile.Layout(hasAlpha: hasAlpha, bytesPerSample: Int(vips_format_sizeof(sampleFormat)))
        let converted = ColourProfile.convert(samples, from: profile, to: ColourProfile.displayP3, layout: layout)
        return converted.flatMap { VipsPicture(Bitmap(size: size, samples: $0)) }
    }

    func turned(_ orientation: Orientation) -> VipsPicture? {
        guard orientation.tag != 1 else { return self }
        return edited { vips_image_set_int($0, VIPS_META_ORIENTATION, Int32(orientation.tag)) }?
            .then(gridsite_autorotate)?.inMemory()
    }

    func inMemory() -> VipsPicture? { then(vips_image_copy_memory) }

    /// Of a picture that has eight bits a sample.
    func bitmap() -> Bitmap? { samples().map { Bitmap(size: size, samples: $0) } }

    private func samples() -> [UInt8]? {
        var count = 0
        return withExtendedLifetime(self) { Self.taking(vips_image_write_to_memory(image, &count), count: count) }
    }

    /// Copies memory that libvips has handed over, and frees it.
    static func taking(_ start: UnsafeMutableRawPointer?, count: Int) -> [UInt8]? {
        defer { g_free(start) }
        return start.map { Array(UnsafeRawBufferPointer(start: $0, count: count)) }
    }

    func then(
        _ operation: (UnsafeMutablePointer<VipsImage>?) -> UnsafeMutablePointer<VipsImage>?
    ) -> VipsPicture? {
        withExtendedLifetime(self) { VipsPicture(operation(image)) }
    }

    /// Images are shared, so fields are changed on a copy.
    func edited(_ edit: (UnsafeMutablePointer<VipsImage>) -> Void) -> VipsPicture? {
        let copy = then(gridsite_copy)
        if let copy { edit(copy.image) }
        return copy
    }
}
