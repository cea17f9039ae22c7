/// What a still has beyond its pixels in sRGB. Very many renditions share one, so it is a class.
package final class Finish: Hashable, Sendable {
    package enum Colours: Int, Sendable {
        case sRGB, displayP3
        /// Those of the source, which a gain map counts on.
        case own
    }

    package let colours: Colours
    package let keepsGainMap: Bool
    package let authorship: Authorship?
    package let watermark: Watermark?
    package let filing: Filing?
    /// Stands for all of it in a rendition's name. It is 0 for the plain finish.
    let code: UInt64

    package static let plain = Finish()
    package static let wide = Finish(colours: .displayP3)

    package init(
        colours: Colours = .sRGB, keepsGainMap: Bool = false, authorship: Authorship? = nil,
        watermark: Watermark? = nil, filing: Filing? = nil
    ) {
        self.colours = colours
        self.keepsGainMap = keepsGainMap
        self.authorship = authorship
        self.watermark = watermark
        self.filing = filing
        let flags = UInt64(colours.rawValue + (keepsGainMap ? 4 : 0))
        if authorship == nil, watermark == nil, filing == nil {
            code = flags
        } else {
            let codes = [flags, authorship?.code ?? 0, watermark?.code ?? 0]
            code = stableHash(codes.map(String.init) + (filing?.texts ?? []))
        }
    }

    package static func == (first: Finish, second: Finish) -> Bool { first.code == second.code }

    package func hash(into hasher: inout Hasher) { hasher.combine(code) }
}

/// Who made a picture and on what terms, as its published copies say.
package final class Authorship: Sendable {
    private static let longestText = 2000

    package let creator: String?
    package let copyright: String?
    package let license: String?
    package let code: UInt64

    /// Nil if there is nothing to say.
    package init?(creator: String?, copyright: String?, license: String?) {
        guard creator != nil || copyright != nil || license != nil else { return nil }
        // A JPEG has 64 kB for all three.
        func cut(_ text: String) -> String { String(text.unicodeScalars.prefix(Self.longestText)) }
        self.creator = creator.map(cut)
        self.copyright = copyright.map(cut)
        self.license = license.map(cut)
        code = stableHash([creator ?? "", copyright ?? "", license ?? ""])
    }
}

/// A mark to draw on pictures.
package final class Watermark: Sendable {
    package enum Design: Sendable {
        case text(String)
        case picture(MediaSource)
    }

    /// A still that is no longer than this has no mark.
    package static let longestUnmarked = 600

    package let design: Design
    /// Where it sits, from 0 at the left or the top to 1 at the right or the bottom.
    package let position: SIMD2<Double>
    /// Its width, as a share of the picture's.
    package let size: Double
    package let opacity: Double
    package let code: UInt64

    package init(design: Design, position: SIMD2<Double>, size: Double, opacity: Double) {
        self.design = design
        self.position = position
        self.size = size
        self.opacity = opacity
        let drawn =
            switch design {
            case .text(let text): ["text", text]
            case .picture(let source): ["picture", source.facts.contentHash]
            }
        code = stableHash(drawn + [position.x, position.y, size, opacity].map { String($0.bitPattern) })
    }
}

/// FNV-1a. Published names are made from it, so it is the same in every process and release.
private func stableHash(_ texts: [String]) -> UInt64 {
    var hash: UInt64 = 0xcbf2_9ce4_8422_2325
    for text in texts {
        for byte in text.utf8 { hash = (hash ^ UInt64(byte)) &* 0x100_0000_01b3 }
        // No text holds this byte, so it keeps them apart.
        hash = (hash ^ 0xff) &* 0x100_0000_01b3
    }
    return hash
}
