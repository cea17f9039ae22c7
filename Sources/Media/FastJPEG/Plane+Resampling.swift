import CZimg
import MediaModel

extension Plane {
    /// That part of the plane, at `target`, with Lanczos.
    func resampled(across: Stretch, down: Stretch, to target: PixelSize) -> Plane? {
        var (sourceFormat, targetFormat) = (Self.format(size), Self.format(target))
        sourceFormat.active_region = .init(
            left: across.start, top: down.start, width: across.length, height: down.length)
        var parameters = zimg_graph_builder_params()
        zimg_graph_builder_params_default(&parameters, gridsite_zimg_version)
        parameters.resample_filter = ZIMG_RESIZE_LANCZOS
        guard let graph = zimg_filter_graph_build(&sourceFormat, &targetFormat, &parameters) else { return nil }
        defer { zimg_filter_graph_free(graph) }

        var scratchCount = 0
        guard zimg_filter_graph_get_tmp_size(graph, &scratchCount) == ZIMG_ERROR_SUCCESS else { return nil }
        let scratch = UnsafeMutableRawPointer.allocate(byteCount: scratchCount, alignment: Self.alignment)
        defer { scratch.deallocate() }

        let result = Plane(size: target)
        let status = withExtendedLifetime(self) {
            gridsite_zimg_process(graph, samples, stride, result.samples, result.stride, scratch)
        }
        return status == ZIMG_ERROR_SUCCESS ? result : nil
    }

    /// The default range is video's, which zimg widens to 16 bits by a shift: quicker than the full range's
    /// multiplication, and it clips nothing.
    private static func format(_ size: PixelSize) -> zimg_image_format {
        var format = zimg_image_format()
        zimg_image_format_default(&format, gridsite_zimg_version)
        (format.width, format.height, format.pixel_type) = (UInt32(size.width), UInt32(size.height), ZIMG_PIXEL_BYTE)
        return format
    }
}
