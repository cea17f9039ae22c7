import CZimg
import MediaModel
import Synchronization

/// Lanczos resampling from one geometry to another, through zimg. Threads may share one.
final class Resampler: @unchecked Sendable {
    struct Geometry: Hashable {
        var source: PixelSize
        var across: Plane.Stretch
        var down: Plane.Stretch
        var target: PixelSize
    }

    /// Working out the weights takes as long as applying them, and photos from one camera share a few geometries.
    private static let known = Mutex<[Geometry: Resampler]>([:])
    private static let mostKnown = 160

    private let graph: OpaquePointer
    private let target: PixelSize
    private var scratchCount = 0

    static func shared(for geometry: Geometry) -> Resampler? {
        if let resampler = known.withLock({ $0[geometry] }) { return resampler }
        let resampler = Resampler(geometry)
        known.withLock { known in
            if known.count >= mostKnown { known.removeAll() }
            known[geometry] = resampler
        }
        return resampler
    }

    private init?(_ geometry: Geometry) {
        var (input, output) = (Self.format(geometry.source), Self.format(geometry.target))
        input.active_region = .init(
            left: geometry.across.start, top: geometry.down.start, width: geometry.across.length,
            height: geometry.down.length)
        var parameters = zimg_graph_builder_params()
        zimg_graph_builder_params_default(&parameters, gridsite_zimg_version)
        parameters.resample_filter = ZIMG_RESIZE_LANCZOS
        guard let graph = zimg_filter_graph_build(&input, &output, &parameters) else { return nil }
        (self.graph, target) = (graph, geometry.target)
        guard zimg_filter_graph_get_tmp_size(graph, &scratchCount) == ZIMG_ERROR_SUCCESS else { return nil }
    }

    deinit { zimg_filter_graph_free(graph) }

    func resample(_ plane: Plane) -> Plane? {
        let scratch = AlignedBuffer(count: scratchCount)
        let result = Plane(size: target)
        let status = withExtendedLifetime((self, plane, scratch)) {
            gridsite_zimg_process(graph, plane.samples, plane.stride, result.samples, result.stride, scratch.start)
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
