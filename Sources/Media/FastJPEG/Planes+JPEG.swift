import CJPEG
import CTurboJPEG
import MediaModel

extension Planes {
    /// Nil for a JPEG that is not YCbCr, or at which the decoder so much as warns.
    ///
    /// It throws for want of memory. The general path might still manage, but with other bytes.
    init?(jpeg bytes: [UInt8], scale: DecodeScale) throws(RenderFailure) {
        guard let decoder = tjInitDecompress() else { throw .unavailable(Shortage.memory.text) }
        defer { tjDestroy(decoder) }
        var (width, height, sampling, model): (Int32, Int32, Int32, Int32) = (0, 0, 0, 0)
        guard tjDecompressHeader3(decoder, bytes, UInt(bytes.count), &width, &height, &sampling, &model) == 0,
            model == TJCS_YCbCr.rawValue, sampling >= 0, width > 0, height > 0
        else { return nil }

        let scaled = scale.apply(to: PixelSize(width: Int(width), height: Int(height)))
        func plane(_ component: Int32) -> Plane {
            Plane(
                size: PixelSize(
                    width: Int(tjPlaneWidth(component, Int32(scaled.width), sampling)),
                    height: Int(tjPlaneHeight(component, Int32(scaled.height), sampling))))
        }
        self.init(luma: plane(0), blue: plane(1), red: plane(2))
        for plane in all {
            plane.across.length = Double(width) / Double(scale.divisor * (luma.size.width / plane.size.width))
            plane.down.length = Double(height) / Double(scale.divisor * (luma.size.height / plane.size.height))
        }
        var (starts, strides) = (all.map { Optional($0.samples) }, all.map { Int32($0.stride) })
        let status = tjDecompressToYUVPlanes(
            decoder, bytes, UInt(bytes.count), &starts, Int32(scaled.width), &strides, Int32(scaled.height),
            TJFLAG_ACCURATEDCT | TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS)
        guard status == 0 else {
            let message = String(cString: tjGetErrorStr2(decoder))
            if let shortage = Shortage(mentionedIn: message) { throw .unavailable(shortage.text) }
            return nil
        }
        // An odd size is padded with whatever lay beyond the picture's edge, which resampling would mix in.
        luma.extendEdges(beyond: scaled)
    }

    /// The planes must be in blocks of 2.
    func jpeg(size: PixelSize, quality: Int) -> [UInt8]? {
        let sources = all.map { plane in
            plane.fillRows(toMultipleOf: 16)
            return GridsitePlane(samples: plane.samples, stride: plane.stride, rowCount: Int32(plane.size.height))
        }
        var (output, count): (UnsafeMutablePointer<UInt8>?, UInt) = (nil, 0)
        defer { free(output) }
        let isDone = withExtendedLifetime(self) {
            gridsite_jpeg_encode(sources, Int32(size.width), Int32(size.height), Int32(quality), &output, &count) != 0
        }
        return isDone ? Array(UnsafeBufferPointer(start: output, count: Int(count))) : nil
    }

    /// Three bytes a pixel. The planes must be in blocks of 1.
    func rgb() -> [UInt8]? {
        guard let decoder = tjInitDecompress() else { return nil }
        defer { tjDestroy(decoder) }
        var starts = all.map { Optional(UnsafePointer($0.samples)) }
        var pixels = [UInt8](repeating: 0, count: 3 * luma.size.width * luma.size.height)
        let status = withExtendedLifetime(self) {
            tjDecodeYUVPlanes(
                decoder, &starts, all.map { Int32($0.stride) }, Int32(TJSAMP_444.rawValue), &pixels,
                Int32(luma.size.width), 0, Int32(luma.size.height), TJPF_RGB.rawValue, 0)
        }
        return status == 0 ? pixels : nil
    }
}
