import CLcms
import Synchronization

/// ICC profiles, through Little CMS.
enum ColourProfile {
    /// Every photo from one camera has the same profile.
    private static let knownWidths = Mutex<[Digest: Bool]>([:])

    /// Converts pixels of three bytes each. A profile of nil is sRGB. Gives nil if one is damaged, or is not for RGB.
    static func convert(_ pixels: [UInt8], from source: [UInt8]?, to target: [UInt8]?) -> [UInt8]? {
        guard let output = open(target) else { return nil }
        defer { cmsCloseProfile(output) }
        var converted = pixels
        return transform(pixels, from: source, into: &converted, layout: bytesOfRGB, of: output) ? converted : nil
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

    // TYPE_RGB_8 and TYPE_XYZ_DBL, macros that Swift cannot import.
    private static let bytesOfRGB = UInt32(PT_RGB) << 16 | 3 << 3 | 1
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
        guard transform(primaries, from: profile, into: &values, layout: doublesOfXYZ, of: output) else { return [] }
        return [0, 3, 6].flatMap { start in
            toLinearSRGB.map { ($0 * SIMD3(values[start..<start + 3])).sum() }
        }
    }

    private static func transform(
        _ pixels: [UInt8], from source: [UInt8]?, into result: UnsafeMutableRawPointer, layout: UInt32,
        of output: cmsHPROFILE
    ) -> Bool {
        guard let input = open(source) else { return false }
        defer { cmsCloseProfile(input) }
        let intent = UInt32(INTENT_PERCEPTUAL)
        guard let transform = cmsCreateTransform(input, bytesOfRGB, output, layout, intent, 0) else { return false }
        defer { cmsDeleteTransform(transform) }
        cmsDoTransform(transform, pixels, result, UInt32(pixels.count / 3))
        return true
    }

    private static func open(_ profile: [UInt8]?) -> cmsHPROFILE? {
        guard let profile else { return cmsCreate_sRGBProfile() }
        return cmsOpenProfileFromMem(profile, UInt32(profile.count))
    }
}
