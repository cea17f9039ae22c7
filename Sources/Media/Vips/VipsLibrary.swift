import CVips
import Foundation
import MediaModel

/// libvips' global state. It starts on first use, which a rebuild and a site of plain JPEGs never come to.
enum VipsLibrary {
    static let isStarted: Bool = {
        handleLogs()
        guard vips_init("gridsite") == 0 else { return false }
        // The caller runs a picture on each core, and no operation is ever repeated.
        vips_concurrency_set(1)
        vips_cache_set_max(0)
        if usesOrc { vips_vector_set_enabled(0) }
        vips_operation_block_set("VipsForeignLoad", 1)
        let fromMemory = ["Jpeg", "Png", "Webp", "Nsgif", "Tiff", "Heif", "Jxl", "Svg"].map { "\($0)Buffer" }
        for loader in fromMemory + ["PngSource", "TiffSource"] {
            vips_operation_block_set("VipsForeignLoad\(loader)", 0)
        }
        return true
    }()

    /// Before 8.15, libvips compiles its vector code with Orc. Up to Orc 0.4.33, which Debian 12 has, two threads that
    /// resize at once can corrupt the heap.
    private static var usesOrc: Bool { (vips_version(0), vips_version(1)) < (8, 15) }

    /// A pipeline runs on one thread of its own, and writes on two more.
    static let threadsPerPicture = 3

    private static func handleLogs() {
        // Warnings about odd files would reach the terminal with no file name.
        g_log_set_handler("VIPS", gridsite_log_warnings, { _, _, _, _ in }, nil)

        // GLib traps when it gets no memory or no thread, which would look like a crash.
        let endForShortage: GLogFunc = { domain, level, message, _ in
            if let message, strstr(message, "allocate") != nil { Shortage.memory.endProcess() }
            if let message, strstr(message, "creating thread") != nil { Shortage.threads.endProcess() }
            g_log_default_handler(domain, level, message, nil)
        }
        g_log_set_handler("GLib", gridsite_log_fatal_errors, endForShortage, nil)
    }

    /// Gives what `decode` makes of the picture, or throws why it made nothing.
    static func decoding<Value>(_ picture: EncodedPicture, decode: () -> Value?) throws(MediaProblem) -> Value {
        if let value = try watchingForShortage(decode) { return value }
        if let shortage = Shortage.present(bytes: 64_000_000) { throw MediaProblem(shortage) }
        guard isStarted else {
            throw .unavailable("\(Tool.libvips.nameAndVersion) could not start; install it again")
        }
        if picture.format.isHEIF, lacksHEIFCodec { throw .noHEIFCodec }
        if picture.format == .jpegXL, vips_type_find("VipsOperation", "jxlload_buffer") == 0 { throw .noJPEGXLCodec }
        if picture.format == .tiff, let kind = TIFFLayout(picture.source, page: picture.page)?.rarity {
            throw .unsupported(kind, by: .libvips)
        }
        throw .undecodable(by: .libvips)
    }

    /// For work on a picture that is already decoded, which only the machine can make fail.
    static func computing<Value>(_ work: () -> Value?) throws(RenderFailure) -> Value {
        let value = try rejecting { () throws(MediaProblem) in try watchingForShortage(work) }
        guard let value else { throw .unavailable(Shortage.memory.text) }
        return value
    }

    /// Throws if libvips ran short of something meanwhile, even if `work` has a result: it may have
    /// gone on without a colour profile.
    static func watchingForShortage<Value>(_ work: () -> Value?) throws(MediaProblem) -> Value? {
        guard isStarted else { return nil }
        let before = VipsErrors.collect()
        let value = work()
        let after = VipsErrors.collect()
        guard after.shortageCount > before.shortageCount, let reported = after.lastShortage else { return value }
        throw MediaProblem(reported.atRoot(bytes: 64_000_000))
    }

    private static var lacksHEIFCodec: Bool {
        VipsErrors.collect().hasLackedCodec || vips_type_find("VipsOperation", "heifload_buffer") == 0
    }
}
