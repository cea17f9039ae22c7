import MediaModel

extension Plane {
    func turned(_ orientation: Orientation) -> Plane {
        guard orientation.tag != 1 else { return self }
        let result = Plane(size: orientation.turn(size))
        let (width, height) = (result.size.width, result.size.height)
        (result.across, result.down) = orientation.swapsAxes ? (down, across) : (across, down)
        // How far apart in this plane the result's neighbours are, and where its first sample is.
        var (stepAcross, stepDown) = orientation.swapsAxes ? (stride, 1) : (1, stride)
        var origin = samples
        if orientation.mirrorsAcross {
            origin += (width - 1) * stepAcross
            stepAcross.negate()
            result.across.start = Double(width) - result.across.start - result.across.length
        }
        if orientation.mirrorsDown {
            origin += (height - 1) * stepDown
            stepDown.negate()
            result.down.start = Double(height) - result.down.start - result.down.length
        }
        // In narrow bands, so that reading down a column stays within the processor's cache.
        let bandWidth = 64
        for band in Swift.stride(from: 0, to: width, by: bandWidth) {
            let count = min(bandWidth, width - band)
            for y in 0..<height {
                let (source, target) = (origin + y * stepDown + band * stepAcross, result.row(y) + band)
                for x in 0..<count { target[x] = source[x &* stepAcross] }
            }
        }
        return result
    }
}
