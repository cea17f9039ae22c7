import CVips
import Foundation
import MediaModel
import Synchronization

/// libvips' global state. It starts on first use, which a rebuild and a site of plain JPEGs never come to.
enum VipsLibrary {
    static let isStarted: Bool = {
        // Warnings about odd files would reach the terminal with no file name.
        let levels = GLogLevelFlags(G_LOG_LEVEL_WARNING.rawValue | G_LOG_LEVEL_INFO.rawValue)
        g_log_set_handler("VIPS", levels, { _, _, _, _ in }, nil)
        guard vips_init("gridsite") == 0 else { return false }
        // The caller runs a picture on each core, and no operation is ever repeated.
        vips_concurrency_set(1)
        vips_cache_set_max(0)
        vips_operation_block_set("VipsForeignLoad", 1)
        for loader in ["Jpeg", "Png", "Webp", "Nsgif", "Tiff", "Heif", "Svg"] {
            vips_operation_block_set("VipsForeignLoad\(loader)Buffer", 0)
        }
        return true
    }()

    private static let hasLackedCodec = Mutex(false)

    /// Why a picture could not be decoded. All threads share one error buffer, so its text is never shown, and what it
    /// says of the machine is kept for whichever thread asks.
    static func decodingProblem(format: FileFormat) -> MediaProblem {
        let lacksCodec = hasLackedCodec.withLock { lacks in
            let text = takeErrors()
            lacks = lacks || ["Unsupported codec", "No decoding plugin"].contains { text.contains($0) }
            return lacks
        }
        guard format == .heic || format == .avif else { return .damaged }
        return lacksCodec || vips_type_find("VipsOperation", "heifload_buffer") == 0 ? .noHEIFCodec : .damaged
    }

    private static func takeErrors() -> String {
        guard let text = vips_error_buffer_copy() else { return "" }
        defer { g_free(text) }
        return String(cString: text)
    }
}
