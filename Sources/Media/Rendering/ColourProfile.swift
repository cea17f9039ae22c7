import CLcms
import Synchronization

/// ICC profiles, through Little CMS.
enum ColourProfile {
    /// How the samples of RGB lie in memory.
    struct Layout {
        var hasAlpha = false
        var bytesPerSample = 1

        /// What Little CMS's macros such as TYPE_RGB_8 give, which Swift cannot import.
        fileprivate var code: UInt32 {
            UInt32(PT_RGB) << 16 | (hasAlpha ? 1 : 0) << 7 | 3 << 3 | UInt32(bytesPerSample)
        }
        fileprivate var bytesPerPixel: Int { (hasAlpha ? 4 : 3) * bytesPerSample }
    }

    /// Every photo from one camera has the same profile.
    private static let knownWidths = Mutex<[Digest: Bool]>([:])
    private static let knownCurves = Mutex<[Digest: Bool]>([:])

    /// Converts RGB into a byte a sample. A profile of nil is sRGB. Gives nil if one is damaged, or is not for RGB.
    static func convert(
        _ samples: [UInt8], from source: [UInt8]?, to target: [UInt8]?, layout: Layout = Layout()
    ) -> [UInt8]? {
        guard let output = open(target) else { return nil }
        defer { cmsCloseProfile(output) }
        var converted = [UInt8](repeating: 0, count: samples.count / layout.bytesPerSample)
        let code = Layout(hasAlpha: layout.hasAlpha).code
        return transform(samples, layout, from: source, into: &converted, code: code, of: output) ? converted : nil
    }

    /// Whether no one could tell their colours apart, as with one colour space from two makers.
    static func areAlike(_ source: [UInt8], _ target: [UInt8]?) -> Bool {
        let levels: [UInt8] = [16, 48, 96, 160, 255]
        let pixels = levels.flatMap { red in levels.flatMap { green in levels.flatMap { [red, green, $0] } } }
        guard let converted = convert(pixels, from: source, to: target) else { return false }
        return zip(pixels, converted).allSatisfy { abs(Int($0) - Int($1)) <= 2 }
    }

    /// Whether it is for RGB, and spaces its greys about as sRGB does. Display P3 and Adobe RGB do. ProPhoto, linear
    /// light and HDR do not, and would show bands if they were cut to eight bits before they were converted.
    static func hasUsualCurve(_ profile: [UInt8]) -> Bool {
        let key = Digest(of: profile[...])
        if let known = knownCurves.withLock({ $0[key] }) { return known }
        let greys = stride(from: UInt8(0), through: 255, by: 15).flatMap { [$0, $0, $0] }
        let shifts = convert(greys, from: profile, to: nil).map { zip(greys, $0).map { abs(Int($0) - Int($1)) } }
        let isUsual = shifts?.allSatisfy { $0 <= 12 } ?? false
        knownCurves.withLock { $0[key] = isUsual }
        return isUsual
    }

    static func isForRGB(_ profile: [UInt8]) -> Bool { profile[...].has("RGB ", at: 16) }

    /// Whether its red, green or blue lies clearly outside sRGB. A monitor's profile strays a little.
    static func isWide(_ profile: [UInt8]) -> Bool {
        let key = Digest(of: profile[...])
        if let known = knownWidths.withLock({ $0[key] }) { return known }
        let isWide = primariesInLinearSRGB(of: profile).contains { $0 < -0.05 }
        knownWidths.withLock { $0[key] = isWide }
        return isWide
    }

    /// TYPE_XYZ_DBL.
    private static let doublesOfXYZ = 1 << 22 | UInt32(PT_XYZ) << 16 | 3 << 3

    /// From XYZ under the white of D50, in which profiles meet.
    private static let toLinearSRGB: [SIMD3<Double>] = [
        [3.1339, -1.6169, -0.4906], [-0.9788, 1.9161, 0.0335], [0.0719, -0.2290, 1.4052],
    ]

    private static func primariesInLinearSRGB(of profile: [UInt8]) -> [Double] {
        guard let output = cmsCreateXYZProfile() else { return [] }
        defer { cmsCloseProfile(output) }
        var values = [Double](repeating: 0, count: 9)
        let primaries: [UInt8] = [255, 0, 0, 0, 255, 0, 0, 0, 255]
        guard transform(primaries, Layout(), from: profile, into: &values, code: doublesOfXYZ, of: output) else {
            return []
        }
        return [0, 3, 6].flatMap { start in
            toLinearSRGB.map { ($0 * SIMD3(values[start..<start + 3])).sum() }
        }
    }

    private static func transform(
        _ samples: [UInt8], _ layout: Layout, from source: [UInt8]?, into result: UnsafeMutableRawPointer,
        code: UInt32, of output: cmsHPROFILE
    ) -> Bool {
        guard let input = open(source) else { return false }
        defer { cmsCloseProfile(input) }
        let (intent, flags) = (UInt32(INTENT_PERCEPTUAL), UInt32(layout.hasAlpha ? cmsFLAGS_COPY_ALPHA : 0))
        guard let transform = cmsCreateTransform(input, layout.code, output, code, intent, flags) else { return false }
        defer { cmsDeleteTransform(transform) }
        cmsDoTransform(transform, samples, result, UInt32(samples.count / layout.bytesPerPixel))
        return true
    }

    private static func open(_ profile: [UInt8]?) -> cmsHPROFILE? {
        guard let profile else { return cmsCreate_sRGBProfile() }
        return cmsOpenProfileFromMem(profile, UInt32(profile.count))
    }
}
