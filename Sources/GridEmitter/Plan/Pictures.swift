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
    /// Where the browser should keep its own crop, as a point in the stills; nil for the centre.
    var focus: (x: Double, y: Double)?
}

/// What the viewer shows, and where a tile leads without script.
package struct LargePicture: Sendable {
    /// Uncropped, from small to large, and never empty. Of a video or an animation, its poster.
    package var stills: [Still]
    /// The video or the animation.
    package var motion: Rendition?

    /// The one file to link to.
    package var file: Rendition { motion ?? stills[stills.count - 1].rendition }

    var renditions: [Rendition] { stills.map(\.rendition) + [motion].compactMap { $0 } }
}

extension ImageSettings {
    /// A phone's width at 3×, and a laptop's screen. A 4032 px photo gives 2000 px from a cheap half-size decode.
    private static let viewerEdges = [1200, 2000]

    func largePicture(of source: MediaSource) -> LargePicture {
        let facts = source.facts
        func rendition(_ recipe: Rendition.Recipe) -> Rendition {
            Rendition(contentHash: facts.contentHash, recipe: recipe)
        }
        switch facts.kind {
        case .vector:
            return LargePicture(stills: [Still(rendition: rendition(.vector), size: facts.size)])
        case .still:
            return LargePicture(stills: stills(of: facts, longEdges: sizes ?? Self.viewerEdges(for: facts.size)))
        case .animation, .video:
            let posters = stills(of: facts, longEdges: sizes ?? [Self.viewerEdges[0]])
            let size = posters[posters.count - 1].size
            return LargePicture(
                stills: posters,
                motion: rendition(facts.kind == .video ? .video : .animation(size: size, quality: quality)))
        }
    }

    /// For a picture in Markdown, which is as wide as the text at most.
    func proseStills(of source: MediaSource) -> [Still] {
        let large = largePicture(of: source).stills
        guard sizes == nil, source.facts.kind != .vector, large[0].size.width > 800 else { return large }
        return [still(of: source.facts, size: source.facts.size.scaled(by: 640 / Double(source.facts.size.width)))]
            + large
    }

    /// Not every site that shows a link's preview reads WebP, AVIF or SVG.
    func sharePicture(of source: MediaSource) -> Still? {
        guard source.facts.kind != .vector else { return nil }
        guard sizes == nil, !source.facts.hasTransparency else { return largePicture(of: source).stills.last }
        var jpeg = self
        jpeg.format = .jpeg
        return jpeg.stills(of: source.facts, longEdges: [1200]).first
    }

    func still(of facts: MediaFacts, size: PixelSize, crop: PixelRect? = nil) -> Still {
        let format = format == .jpeg && facts.hasTransparency ? .webp : format
        let recipe = Rendition.Recipe.still(size: size, crop: crop, format: format, quality: quality)
        return Still(rendition: Rendition(contentHash: facts.contentHash, recipe: recipe), size: size)
    }

    private func stills(of facts: MediaFacts, longEdges: [Int]) -> [Still] {
        longEdges.reduce(into: []) { stills, edge in
            let size = facts.size.fitted(toLongEdge: edge)
            // `srcset` tells candidates apart by their width.
            if stills.last?.size.width == size.width { stills.removeLast() }
            stills.append(still(of: facts, size: size))
        }
    }

    /// A panorama gets one more, so that zooming into it shows detail.
    private static func viewerEdges(for size: PixelSize) -> [Int] {
        max(size.aspect, 1 / size.aspect) > 2.5 ? viewerEdges + [6144] : viewerEdges
    }
}
