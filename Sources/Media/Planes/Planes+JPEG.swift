import CJPEG
import MediaModel

extension Planes {
    /// The planes must be in blocks of 2. They are spent.
    consuming func jpeg(size: PixelSize, quality: Int) -> [UInt8]? {
        flatten()
        let sources = colourPlanes.map { plane in
            plane.fillRows(toMultipleOf: 16)
            return GridsitePlane(samples: plane.samples, stride: plane.stride, rowCount: Int32(plane.size.height))
        }
        var (output, count): (UnsafeMutablePointer<UInt8>?, UInt) = (nil, 0)
        defer { free(output) }
        let isDone = withExtendedLifetime(all) {
            gridsite_jpeg_encode(sources, Int32(size.width), Int32(size.height), Int32(quality), &output, &count) != 0
        }
        return isDone ? Array(UnsafeBufferPointer(start: output, count: Int(count))) : nil
    }
}
