import CWebP
import MediaModel

extension Planes {
    /// libwebp spends a fifth of its time on giving the parts of a picture their own quality. Up to
    /// this many pixels, that saves only a few hundred bytes.
    private static let mostPixelsAtOneQuality = 256 * 256

    /// The planes must be in blocks of 2. They are spent: WebP has JPEG's colour model but video's narrower range.
    consuming func webP(size: PixelSize, quality: Int) -> [UInt8]? {
        var (settings, picture, writer) = (WebPConfig(), WebPPicture(), WebPMemoryWriter())
        guard WebPConfigInit(&settings) != 0, WebPPictureInit(&picture) != 0 else { return nil }
        (settings.quality, settings.method) = (Float(quality), Int32(webPEffort))
        if size.width * size.height <= Self.mostPixelsAtOneQuality {
            (settings.segments, settings.sns_strength) = (1, 0)
        }
        unpremultiply()
        luma.narrow(to: 16...235)
        blue.narrow(to: 16...240)
        red.narrow(to: 16...240)
        (picture.width, picture.height) = (Int32(size.width), Int32(size.height))
        (picture.y, picture.u, picture.v) = (luma.samples, blue.samples, red.samples)
        (picture.y_stride, picture.uv_stride) = (Int32(luma.stride), Int32(blue.stride))
        if let alpha {
            picture.colorspace = WEBP_YUV420A
            (picture.a, picture.a_stride) = (alpha.samples, Int32(alpha.stride))
        }
        picture.writer = WebPMemoryWrite
        WebPMemoryWriterInit(&writer)
        defer {
            WebPMemoryWriterClear(&writer)
            WebPPictureFree(&picture)
        }
        let status = withExtendedLifetime(all) {
            withUnsafeMutablePointer(to: &writer) {
                picture.custom_ptr = UnsafeMutableRawPointer($0)
                return WebPEncode(&settings, &picture)
            }
        }
        return status != 0 ? Array(UnsafeBufferPointer(start: writer.mem, count: writer.size)) : nil
    }
}
