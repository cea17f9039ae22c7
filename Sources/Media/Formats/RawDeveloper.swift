import CRaw
import Foundation
import MediaModel

/// Develops a sensor's data through LibRaw, with the camera's white balance, into sRGB.
final class RawDeveloper {
    struct Description {
        var storedSize: PixelSize
        var orientation: Orientation
        var metadataBlock: MetadataBlock
    }

    /// Stored with its type, it would have Swift compile half a megabyte of code for LibRaw's huge structures.
    private let handle: OpaquePointer
    private var raw: UnsafeMutablePointer<libraw_data_t> { UnsafeMutablePointer(handle) }
    /// LibRaw reads from this until it is closed.
    private let file: NSData

    init(_ bytes: [UInt8]) throws(MediaProblem) {
        guard let raw = libraw_init(0) else { throw MediaProblem(.memory) }
        handle = OpaquePointer(raw)
        file = NSData(bytes: bytes, length: bytes.count)
        // It would otherwise print to the terminal, with no file name.
        libraw_set_dataerror_handler(raw, { _, _, _ in }, nil)
        gridsite_silence_shortages(raw)
        raw.pointee.params.use_camera_wb = 1
        (raw.pointee.params.gamm.0, raw.pointee.params.gamm.1) = (1 / 2.4, 12.92)
        try check(libraw_open_buffer(raw, UnsafeMutableRawPointer(mutating: file.bytes), file.length))
        try MediaLimits.check(
            PixelSize(width: Int(raw.pointee.sizes.raw_width), height: Int(raw.pointee.sizes.raw_height)))
    }

    deinit { libraw_close(raw) }

    /// After this it can no longer develop.
    var description: Description {
        let orientation = Orientation(tag: [1, 2, 4, 3, 5, 8, 6, 7][Int(raw.pointee.sizes.flip) & 7])
        raw.pointee.sizes.flip = 0
        // Without this, LibRaw brings the file's turn back, and gives the upright size.
        raw.pointee.params.user_flip = 0
        libraw_adjust_sizes_info_only(raw)
        let size = PixelSize(width: Int(raw.pointee.sizes.iwidth), height: Int(raw.pointee.sizes.iheight))
        return Description(storedSize: size, orientation: orientation, metadataBlock: metadataBlock)
    }

    /// As stored, not turned. Half the size takes a third of the time.
    func developed(atHalfSize isHalf: Bool) throws(MediaProblem) -> Bitmap {
        raw.pointee.params.half_size = isHalf ? 1 : 0
        raw.pointee.params.user_flip = 0
        try check(libraw_unpack(raw))
        try check(libraw_dcraw_process(raw))
        var status: Int32 = 0
        guard let image = libraw_dcraw_make_mem_image(raw, &status) else { throw MediaProblem(.memory) }
        defer { libraw_dcraw_clear_mem(image) }
        let size = PixelSize(width: Int(image.pointee.width), height: Int(image.pointee.height))
        try MediaLimits.check(size)
        // The samples run on past the end of the structure.
        let start = UnsafeRawPointer(image) + (MemoryLayout.offset(of: \libraw_processed_image_t.data) ?? 0)
        return Bitmap(
            size: size, samples: Array(UnsafeRawBufferPointer(start: start, count: Int(image.pointee.data_size))))
    }

    private var metadataBlock: MetadataBlock {
        func text(_ field: some Any) -> String {
            withUnsafeBytes(of: field) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
        }
        let shot = raw.pointee.other
        var said = MetadataBlock()
        said.camera = CameraDescription(
            make: text(raw.pointee.idata.make), model: text(raw.pointee.idata.model),
            focalLength: Double(shot.focal_len), aperture: Double(shot.aperture), seconds: Double(shot.shutter),
            iso: Int(exactly: shot.iso_speed.rounded()))
        // LibRaw has read the camera's clock as this machine's local time, except in a CRW, which counts seconds.
        let isCounted = Bytes(file.prefix(14)).has("HEAPCCDR", at: 6)
        var (stamp, parts) = (shot.timestamp, tm())
        if stamp > 0, localtime_r(&stamp, &parts) != nil {
            said.dateTaken = CalendarDate(secondsSince1970: stamp + (isCounted ? 0 : parts.tm_gmtoff))
        }
        return said
    }

    private func check(_ status: Int32) throws(MediaProblem) {
        switch LibRaw_errors(status) {
        case LIBRAW_SUCCESS: return
        case LIBRAW_UNSUFFICIENT_MEMORY: throw MediaProblem(.memory)
        default:
            throw .unreadable(
                "this RAW file has no preview of \(RawPreview.leastLength) px, and \(Tool.libraw.nameAndVersion) cannot "
                    + "develop it, since it does not know the camera or the file is cut short; export a JPEG beside it")
        }
    }
}
