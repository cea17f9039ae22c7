import CVips

/// Reads a picture that streams, some rows at a time, on one thread.
///
/// Crops would not do: after each, libvips drops the rows that it has read ahead, and cannot go back for them.
final class VipsRows {
    private let region: UnsafeMutablePointer<VipsRegion>

    init?(of picture: VipsPicture) {
        guard let region = withExtendedLifetime(picture, { vips_region_new(picture.image) }) else { return nil }
        self.region = region
    }

    deinit { g_object_unref(region) }

    /// They last until the next read.
    func samples(ofRow y: Int) -> UnsafeRawPointer? { gridsite_read_row(region, Int32(y)) }

    /// In memory. They must lie below all that were read before.
    func read(_ count: Int, from top: Int) -> VipsPicture? {
        VipsPicture(gridsite_read_rows(region, Int32(top), Int32(count)))
    }
}
