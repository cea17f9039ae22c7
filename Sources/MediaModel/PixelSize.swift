package struct PixelSize: Hashable, Sendable {
    package var width: Int
    package var height: Int

    package init(width: Int, height: Int) {
        self.width = width
        self.height = height
    }

    package init(square edge: Int) { self.init(width: edge, height: edge) }

    package var aspect: Double { Double(width) / Double(height) }
    package var longEdge: Int { max(width, height) }
    package var pixelCount: Int { width * height }

    /// The same shape, made smaller by `factor`; never larger, and never under one pixel.
    package func scaled(by factor: Double) -> PixelSize {
        func scale(_ length: Int) -> Int { max(1, Int((Double(length) * min(factor, 1)).rounded())) }
        return PixelSize(width: scale(width), height: scale(height))
    }

    package func fitted(toLongEdge edge: Int) -> PixelSize {
        scaled(by: Double(edge) / Double(longEdge))
    }
}

/// A part of the upright picture, in its own pixels.
package struct PixelRect: Hashable, Sendable {
    package var x: Int
    package var y: Int
    package var size: PixelSize

    package init(x: Int, y: Int, size: PixelSize) {
        self.x = x
        self.y = y
        self.size = size
    }
}
