import CTurboJPEG
import MediaModel

extension Planes {
    /// The decoder does the coarse shrinking. Nil for anything unusual: grey, CMYK, 4:1:1, or a flaw in the data.
    ///
    /// It throws for want of memory. libvips might still manage, but with other bytes.
    init?(jpeg bytes: [UInt8], scale: DecodeScale) throws(MediaProblem) {
        guard let decoder = tjInitDecompress() else { throw MediaProblem(.memory) }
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
        guard luma.size.width <= 2 * blue.size.width, luma.size.height <= 2 * blue.size.height else { return nil }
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
            if let shortage = Shortage(mentionedIn: message) { throw MediaProblem(shortage) }
            return nil
        }
        // An odd size is padded with whatever lay beyond the picture's edge, which resampling would mix in.
        luma.extendEdges(beyond: scaled)
    }
}
