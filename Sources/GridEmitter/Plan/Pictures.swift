import MediaModel
import SiteModel

/// A still rendition, with the size that `srcset`, `width` and `height` need.
package struct Still: Sendable {
    package var rendition: Rendition
    package var size: PixelSize
}

/// What a tile shows.
package struct TilePicture: Sendable {
    package var source: MediaSource
    /// From small to large, and never empty. A vector has one.
    package var stills: [Still]
    /// The `sizes` attribute.
    package var sizes: String
    /// The side of a square as large as it is drawn, in the mean of its narrowest and widest cell.
    var drawnSize: Double
    /// Where the browser should keep its own crop, as a point in the stills; nil for the centre.
    var focus: (x: Double, y: Double)?
}

/// What the viewer shows, and where a tile leads without script.
package struct LargePicture: Sendable {
    /// Uncropped, from small to large, and never empty. Of a video or an animation, its poster.
    package var stills: [Still]
    /// The video, the recording or the animation.
    package var motion: Rendition?

    /// The one file to link to.
    package var file: Rendition { motion ?? stills[stills.count - 1].rendition }

    var renditions: [Rendition] { stills.map(\.rendition) + [motion].compactMap { $0 } }
}

/// The sizes of a picture, apart from those of its tiles.
extension Picture {
    /// A phone's width at 3×, and a laptop's screen. A 4032 px photo gives 2000 px from a cheap half-size decode.
    private static let usualEdges = [1200, 2000]
    /// On the way to a written `largest`.
    private static let furtherEdges = [2880, 4096, 6144]

    var large: LargePicture {
        if isVector { return LargePicture(stills: [Still(rendition: rendition(.vector), size: facts.size)]) }
        let stills = viewerSizes.map { still(at: $0, for: .viewer) }
        let size = stills[stills.count - 1].size
        switch facts.kind {
        case .still, .vector: return LargePicture(stills: stills)
        case .video: return LargePicture(stills: stills, motion: rendition(.video))
        case .sound: return LargePicture(stills: stills, motion: rendition(.sound))
        case .animation: return LargePicture(stills: stills, motion: animation(at: size))
        }
    }

    /// For Markdown, where it is as wide as the text at most. From small to large.
    var stillsInText: [Still] {
        let large = large.stills
        guard images.sizes == nil, !isVector, large[0].size.width > 800 else { return large }
        return [still(at: facts.size.scaled(by: 640 / Double(facts.size.width)), for: .viewer)] + large
    }

    /// Not every site that shows a link's preview reads SVG.
    var sharePicture: Still? {
        guard !isVector else { return nil }
        let edge = min(Self.usualEdges[0], viewerSizes[viewerSizes.count - 1].longEdge)
        return still(at: facts.size.fitted(toLongEdge: edge), for: .linkPreview)
    }

    /// Uncropped, from small to large, and never empty.
    var viewerSizes: [PixelSize] {
        var sizes: [PixelSize] = []
        for edge in images.sizes ?? viewerEdges {
            let size = facts.size.fitted(toLongEdge: min(edge, longestEdge))
            // `srcset` tells candidates apart by their width.
            if sizes.last?.width == size.width { sizes.removeLast() }
            sizes.append(size)
        }
        return sizes
    }

    /// No rendition shows the picture at a larger scale. An animation cannot be marked, so it stays small.
    var longestEdge: Int {
        let limit = facts.kind == .animation && settings.watermark != nil ? Watermark.longestUnmarked : .max
        return min(limit, images.sizes == nil ? images.largest ?? .max : .max)
    }

    private var viewerEdges: [Int] {
        if facts.kind == .video || facts.kind == .animation { return [Self.usualEdges[0]] }
        if let largest = images.largest {
            return (Self.usualEdges + Self.furtherEdges).filter { 5 * $0 <= 4 * largest } + [largest]
        }
        // A panorama gets one more, so that zooming into it shows detail.
        return max(facts.size.aspect, 1 / facts.size.aspect) > 2.5 ? Self.usualEdges + [6144] : Self.usualEdges
    }
}
