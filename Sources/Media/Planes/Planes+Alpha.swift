/// These change the planes in place, and do nothing to an opaque picture. They need planes as `resampled` gives them.
extension Planes {
    /// Takes the opacity out of the colours again, as encoders and colour correction want them.
    func unpremultiply() { scale(lumaBy: Self.reciprocals, chromaBy: Self.fadingReciprocals) }

    func premultiply() { scale(lumaBy: Self.opacities, chromaBy: Self.opacities) }

    /// Shows the picture on white, which has no colour to add.
    func flatten() {
        guard let alpha else { return }
        for y in 0..<luma.size.height {
            let (line, opacities) = (luma.row(y), alpha.row(y))
            for x in 0..<luma.size.width { line[x] = UInt8(clamping: Int(line[x]) + 255 - Int(opacities[x])) }
        }
    }

    /// Factors by opacity, in 65,536ths.
    private static let opacities = (0...255).map { $0 << 16 / 255 }
    private static let reciprocals = (0...255).map { $0 == 0 ? 0 : 255 << 16 / $0 }

    /// Beside an edge, Lanczos leaves ripples of colour where there is hardly any opacity. Divided by that, they would
    /// be bright specks that nobody sees and that cost many bytes. So below this opacity, colour fades to grey.
    private static let faint = 32
    private static let fadingReciprocals = (0...255).map {
        $0 < faint ? reciprocals[faint] * $0 / faint : reciprocals[$0]
    }

    private func scale(lumaBy lumaFactors: [Int], chromaBy factors: [Int]) {
        guard let alpha else { return }
        let chromaAlpha = blue.size == alpha.size ? alpha : alpha.halved()
        luma.scale(around: 0, by: lumaFactors, of: alpha)
        blue.scale(around: 128, by: factors, of: chromaAlpha)
        red.scale(around: 128, by: factors, of: chromaAlpha)
    }
}

extension Plane {
    fileprivate func scale(around neutral: Int, by factors: [Int], of alpha: Plane) {
        let width = size.width
        for y in 0..<size.height {
            let (line, opacities) = (row(y), alpha.row(y))
            for x in 0..<width where opacities[x] < 255 {
                let scaled = (Int(line[x]) - neutral) * factors[Int(opacities[x])]
                line[x] = UInt8(clamping: neutral + (scaled + 1 << 15) >> 16)
            }
        }
    }
}
