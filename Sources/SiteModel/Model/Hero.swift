import MediaModel

/// A page's cover, shown large at its top.
package struct Hero: Sendable {
    /// The hero's shape, from one viewport width on.
    package struct Frame: Sendable {
        package var from: Double
        package var aspect: Double
    }

    /// The pixels that each frame's crop must have across, so that no usual screen enlarges it.
    private static let leastWidths = [700, 1100, 1400]

    package let cover: Cover
    /// From narrow to wide.
    package let frames: [Frame]

    /// Nil if the cover would have to be stretched.
    init?(_ cover: Cover, preset: Preset) {
        self.cover = cover
        frames = zip(LayoutDefaults.widths, preset.heroAspects).map(Frame.init)
        let facts = cover.picture.source.facts
        if facts.kind == .vector, cover.picture.settings.watermark == nil { return }

        let size = Self.largestSize(of: cover.picture)
        let widths = frames.map { min(size.width, Int(Double(size.height) * $0.aspect)) }
        guard facts.kind != .animation, zip(widths, Self.leastWidths).allSatisfy(>=) else { return nil }
    }

    /// Why there is none.
    static func shortfall(of cover: Cover?) -> String {
        guard let picture = cover?.picture else { return "this page has no picture for its hero" }
        if picture.source.facts.kind == .animation { return "an animation cannot be a hero" }
        let size = largestSize(of: picture)
        return "\(quoted(picture.source.displayPath)) is published at \(size.width) × \(size.height) pixels, "
            + "which is too small for a hero"
    }

    private static func largestSize(of picture: Picture) -> PixelSize {
        let images = picture.settings.images
        let size = picture.source.facts.size
        return size.fitted(toLongEdge: images.sizes?.last ?? images.largest ?? size.longEdge)
    }
}
