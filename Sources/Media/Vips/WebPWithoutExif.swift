import CWebP

/// libvips 8.14 gives every WebP an EXIF block of its own making, whatever it is told, which swells a small tile.
func webPWithoutExif(_ bytes: [UInt8]) -> [UInt8]? {
    bytes.withUnsafeBufferPointer { buffer in
        var (input, output) = (WebPData(bytes: buffer.baseAddress, size: buffer.count), WebPData())
        guard let container = WebPMuxCreate(&input, 0) else { return nil }
        defer {
            WebPMuxDelete(container)
            WebPDataClear(&output)
        }
        WebPMuxDeleteChunk(container, "EXIF")
        guard WebPMuxAssemble(container, &output) == WEBP_MUX_OK else { return nil }
        return Array(UnsafeBufferPointer(start: output.bytes, count: output.size))
    }
}
