import CLcms
import Foundation
import MediaModel

/// Profiles for pictures that name their colour space instead of embedding it.
extension ColourProfile {
    /// Cameras set to Adobe RGB say so in EXIF.
    static let adobeRGB = make(
        primaries: [(0.64, 0.33), (0.21, 0.71), (0.15, 0.06)], curve: cmsBuildGamma(nil, 563.0 / 256))

    /// For renditions. It has the curve of sRGB.
    static let displayP3 = make(
        named: "Display P3", primaries: widePrimaries[12] ?? [],
        curve: cmsBuildParametricToneCurve(nil, 4, [2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045]))

    /// Nil for sRGB.
    static func of(_ colours: Finish.Colours, own: [UInt8]?) -> [UInt8]? {
        switch colours {
        case .sRGB: nil
        case .displayP3: displayP3
        case .own: own
        }
    }

    /// Nil for sRGB. What is unspecified or unknown is taken as in sRGB, as browsers take it.
    static func matching(_ codes: ColourCodes) -> [UInt8]? {
        let (primaries, toLinear) = (widePrimaries[codes.primaries], transfers[codes.transfer])
        guard primaries != nil || toLinear != nil else { return nil }
        let table = (0...1023).map { UInt16(((toLinear ?? linear(sRGB:))(Double($0) / 1023) * 65535).rounded()) }
        return make(
            primaries: primaries ?? [(0.64, 0.33), (0.30, 0.60), (0.15, 0.06)],
            curve: cmsBuildTabulatedToneCurve16(nil, UInt32(table.count), table))
    }

    /// Its light is the signal to the power of `exponent`.
    static func rgb(white: (Double, Double), primaries: [(Double, Double)], exponent: Double) -> [UInt8]? {
        make(white: white, primaries: primaries, curve: cmsBuildGamma(nil, exponent))
    }

    static func grey(exponent: Double) -> [UInt8]? {
        guard let curve = cmsBuildGamma(nil, exponent) else { return nil }
        defer { cmsFreeToneCurve(curve) }
        guard let profile = cmsCreateGrayProfile(cmsD50_xyY(), curve) else { return nil }
        defer { cmsCloseProfile(profile) }
        return bytes(of: profile)
    }

    /// BT.2020 and Display P3.
    private static let widePrimaries = [
        9: [(0.708, 0.292), (0.170, 0.797), (0.131, 0.046)], 12: [(0.680, 0.320), (0.265, 0.690), (0.150, 0.060)],
    ]

    /// From a signal to light, both from 0 to 1.
    private static let transfers: [Int: @Sendable (Double) -> Double] = [
        4: { pow($0, 2.2) }, 8: { $0 }, 16: { toneMapped(nits(pq: $0)) }, 18: { toneMapped(nits(hlg: $0)) },
    ]

    private static func linear(sRGB signal: Double) -> Double {
        signal <= 0.04045 ? signal / 12.92 : pow((signal + 0.055) / 1.055, 2.4)
    }

    /// By ITU-R BT.2100.
    private static func nits(pq signal: Double) -> Double {
        let root = pow(signal, 1 / 78.84375)
        return 10_000 * pow(max(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root), 1 / 0.1593017578125)
    }

    /// By ITU-R BT.2100, on a screen of 1,000 nits.
    private static func nits(hlg signal: Double) -> Double {
        let scene = signal <= 0.5 ? signal * signal / 3 : (exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
        return 1000 * pow(scene, 1.2)
    }

    /// White paper is 203 nits in HDR. Light is true up to half of that, and above it bends to fit, so that highlights
    /// keep their detail.
    private static func toneMapped(_ nits: Double) -> Double {
        let light = nits / 203
        return light <= 0.5 ? light : 1 - 0.25 / light
    }

    /// The white is by default that of daylight, D65. It frees the curve.
    private static func make(
        named name: String? = nil, white: (Double, Double) = (0.3127, 0.3290), primaries: [(Double, Double)],
        curve: OpaquePointer?
    ) -> [UInt8]? {
        guard let curve else { return nil }
        defer { cmsFreeToneCurve(curve) }
        var white = cmsCIExyY(x: white.0, y: white.1, Y: 1)
        let corners = primaries.map { cmsCIExyY(x: $0, y: $1, Y: 1) }
        var triple = cmsCIExyYTRIPLE(Red: corners[0], Green: corners[1], Blue: corners[2])
        guard let profile = cmsCreateRGBProfile(&white, &triple, [curve, curve, curve]) else { return nil }
        defer { cmsCloseProfile(profile) }
        if let name, let description = cmsMLUalloc(nil, 1) {
            cmsMLUsetASCII(description, "en", "US", name)
            cmsWriteTag(profile, cmsSigProfileDescriptionTag, UnsafeRawPointer(description))
            cmsMLUfree(description)
        }
        return bytes(of: profile)
    }

    private static func bytes(of profile: cmsHPROFILE) -> [UInt8]? {
        var count: UInt32 = 0
        cmsSaveProfileToMem(profile, nil, &count)
        var bytes = [UInt8](repeating: 0, count: Int(count))
        guard cmsSaveProfileToMem(profile, &bytes, &count) != 0 else { return nil }
        // Its header has the moment of its making, which would change digests and renditions from run to run.
        bytes.replaceSubrange(24..<36, with: [2000, 1, 1, 0, 0, 0].flatMap { [UInt8]($0, width: 2) })
        return bytes
    }
}
