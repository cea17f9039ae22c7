extension PNGChunks {
    /// The gamma and the chromaticities that programs write to mean sRGB, as the standard tells them to.
    private static let usualGamma = 0.45455
    private static let usualChromaticities = [0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06]

    /// A profile for a PNG that has none, from the first of `cICP`, `sRGB`, and `gAMA` with `cHRM`. Nil for sRGB.
    var namedProfile: [UInt8]? {
        if let codes = colourChunks["cICP"]?.map(Int.init), codes.count >= 2 {
            return ColourProfile.matching(ColourCodes(primaries: codes[0], transfer: codes[1]))
        }
        guard colourChunks["sRGB"] == nil else { return nil }
        let gamma = numbers(in: "gAMA").first.flatMap { (0.1...10).contains($0) ? $0 : nil } ?? Self.usualGamma
        let written = numbers(in: "cHRM")
        let isUsable = written.count == 8 && written.allSatisfy { $0 > 0 && $0 < 1 }
        let chromaticities = isUsable && !isGrey ? written : Self.usualChromaticities

        let hasUsualCurve = abs(gamma - Self.usualGamma) < 0.01
        let hasUsualColours = zip(chromaticities, Self.usualChromaticities).allSatisfy { abs($0 - $1) < 0.01 }
        if hasUsualCurve, hasUsualColours { return nil }
        if isGrey { return ColourProfile.grey(exponent: 1 / gamma) }
        let points = stride(from: 0, to: 8, by: 2).map { (chromaticities[$0], chromaticities[$0 + 1]) }
        return ColourProfile.rgb(white: points[0], primaries: Array(points[1...]), exponent: 1 / gamma)
    }

    /// The header's colour type has the bit 2 for colour.
    private var isGrey: Bool { colourChunks["IHDR"]?.number(at: 9, width: 1).map { $0 & 2 == 0 } ?? false }

    /// Each is stored as 100,000 times its value.
    private func numbers(in type: String) -> [Double] {
        guard let body = colourChunks[type] else { return [] }
        return stride(from: 0, to: body.count, by: 4).compactMap { body.number(at: $0, width: 4) }
            .map { Double($0) / 100_000 }
    }
}
