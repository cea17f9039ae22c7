import MediaModel

extension Rendition.Recipe {
    /// Stands for the recipe and its version. A rebuild needs one for every rendition, and `Rendition.name` would cost
    /// many times as much.
    var key: Digest {
        var state = UInt64(Rendition.recipeVersion)
        func mix(_ first: Int, _ second: Int) {
            state ^= UInt64(truncatingIfNeeded: first) << 32 ^ UInt64(truncatingIfNeeded: second)
            state &*= 0x9e37_79b9_7f4a_7c15
            state ^= state >> 29
        }
        switch self {
        case .still(let size, let crop, let format, let quality):
            mix(format == .webp ? 1 : format == .jpeg ? 2 : 3, quality)
            mix(size.width, size.height)
            if let crop {
                mix(crop.x, crop.y)
                mix(crop.size.width, crop.size.height)
            }
        case .animation(let size, let quality):
            mix(4, quality)
            mix(size.width, size.height)
        case .vector: mix(5, 0)
        case .video: mix(6, 0)
        }
        return Digest(value: state)
    }

    var fileExtension: String {
        switch self {
        case .still(_, _, let format, _): format.fileExtension
        case .animation: "webp"
        case .vector: "svg"
        case .video: "mp4"
        }
    }
}
