import CVips
import Foundation
import MediaModel
import Synchronization

/// A watermark's text or picture, as pixels in sRGB with their opacity.
enum MarkArtwork {
    private struct Key: Hashable {
        var watermark: UInt64
        /// Nil for the large drawing that the others are made from.
        var size: PixelSize?
    }

    /// A shoot's pictures come in a few sizes.
    private static let known = Mutex<[Key: Bitmap]>([:])
    private static let mostKnown = 64
    private static let longestEdge = 2400

    /// The drawing that all sizes are made from.
    static func large(of watermark: Watermark) throws(RenderFailure) -> Bitmap {
        try remembering(Key(watermark: watermark.code)) { () throws(RenderFailure) in
            switch watermark.design {
            case .text(let text): try drawing(of: text)
            case .picture(let source): try drawing(of: source)
            }
        }
    }

    /// As large as fits into `room`.
    static func size(of watermark: Watermark, fitting room: PixelSize) throws(RenderFailure) -> PixelSize {
        let aspect = try large(of: watermark).size.aspect
        let width = min(Double(room.width), Double(room.height) * aspect)
        return PixelSize(width: max(1, Int(width)), height: max(1, Int(width / aspect)))
    }

    static func of(_ watermark: Watermark, at size: PixelSize) throws(RenderFailure) -> Bitmap {
        let large = try large(of: watermark)
        return try remembering(Key(watermark: watermark.code, size: size)) { () throws(RenderFailure) in
            guard let small = VipsPicture(large)?.resized(to: size)?.bitmap() else {
                throw .unavailable(Shortage.memory.text)
            }
            return small
        }
    }

    private static func remembering(
        _ key: Key, make: () throws(RenderFailure) -> Bitmap
    ) throws(RenderFailure) -> Bitmap {
        if let bitmap = known.withLock({ $0[key] }) { return bitmap }
        let bitmap = try make()
        known.withLock { known in
            if known.count >= mostKnown { known = known.filter { $0.key.size == nil } }
            known[key] = bitmap
        }
        return bitmap
    }

    /// White letters in a soft dark halo, which show on snow and at night alike.
    private static func drawing(of text: String) throws(RenderFailure) -> Bitmap {
        let shape = VipsLibrary.isStarted ? VipsPicture(gridsite_text(text, "sans 128", 16))?.inMemory() : nil
        guard let letters = shape?.bitmap(), let halo = shape?.then({ gridsite_blur($0, 5) })?.bitmap(),
            letters.samples.contains(where: { $0 > 0 })
        else {
            throw .cannotWrite(
                "the watermark's text cannot be drawn; install a font that has its letters (Debian: fonts-dejavu-core), "
                    + "or use a picture")
        }
        guard gridsite_unknown_glyph_count(text) == 0 else {
            throw .cannotWrite(
                "no font on this computer has all the letters of the watermark \"\(text)\"; install one that has "
                    + "(Debian: fonts-noto-core, or fonts-noto-cjk), or use a picture, as in watermark: {image: mark.png}"
            )
        }
        let samples = zip(letters.samples, halo.samples).flatMap { letter, blur -> [UInt8] in
            let shade = min(200, 2 * Int(blur))
            let opacity = Int(letter) + shade * (255 - Int(letter)) / 255
            let grey = UInt8(255 * Int(letter) / max(1, opacity))
            return [grey, grey, grey, UInt8(opacity)]
        }
        return Bitmap(size: letters.size, samples: samples)
    }

    /// A failure here must not be held against the photo that was to be marked.
    private static func drawing(of source: MediaSource) throws(RenderFailure) -> Bitmap {
        let facts = source.facts
        do throws(RenderFailure) {
            let picture = try ProbedFile(source).verifiedPicture()
            // A drawing can be made as large as is needed.
            let factor = facts.kind == .vector ? max(1, longestEdge / facts.size.longEdge) : 1
            let size = PixelSize(width: factor * facts.size.width, height: factor * facts.size.height)
            let decoded = try rejecting { () throws(MediaProblem) in
                try LegacyPicture(picture, size: size, extraTurn: facts.extraTurn, scale: .usual(for: size))
            }
            return try decoded.bitmap(at: size.fitted(toLongEdge: longestEdge))
        } catch .rejected(let problem) {
            throw .cannotWrite("the watermark \(source.displayPath) cannot be drawn: \(problem.text)")
        }
    }
}
