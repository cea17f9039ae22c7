import CLcms

/// ICC profiles, through Little CMS.
enum ColourProfile {
    /// Cameras set to Adobe RGB say so in EXIF, and embed no profile.
    static let adobeRGB: [UInt8]? = {
        var white = cmsCIExyY(x: 0.3127, y: 0.3290, Y: 1)
        var primaries = cmsCIExyYTRIPLE(
            Red: cmsCIExyY(x: 0.64, y: 0.33, Y: 1), Green: cmsCIExyY(x: 0.21, y: 0.71, Y: 1),
            Blue: cmsCIExyY(x: 0.15, y: 0.06, Y: 1))
        guard let curve = cmsBuildGamma(nil, 563.0 / 256) else { return nil }
        defer { cmsFreeToneCurve(curve) }
        guard let profile = cmsCreateRGBProfile(&white, &primaries, [curve, curve, curve]) else { return nil }
        defer { cmsCloseProfile(profile) }
        var count: UInt32 = 0
        cmsSaveProfileToMem(profile, nil, &count)
        var bytes = [UInt8](repeating: 0, count: Int(count))
        return cmsSaveProfileToMem(profile, &bytes, &count) != 0 ? bytes : nil
    }()

    /// Converts pixels of three bytes each. Nil if the profile is damaged, or is not for RGB.
    static func convertToSRGB(_ pixels: [UInt8], from profile: [UInt8]) -> [UInt8]? {
        // TYPE_RGB_8, a macro that Swift cannot import.
        let layout = UInt32(PT_RGB) << 16 | 3 << 3 | 1
        guard let source = cmsOpenProfileFromMem(profile, UInt32(profile.count)) else { return nil }
        defer { cmsCloseProfile(source) }
        guard let target = cmsCreate_sRGBProfile() else { return nil }
        defer { cmsCloseProfile(target) }
        guard let transform = cmsCreateTransform(source, layout, target, layout, UInt32(INTENT_PERCEPTUAL), 0) else {
            return nil
        }
        defer { cmsDeleteTransform(transform) }
        var converted = pixels
        cmsDoTransform(transform, pixels, &converted, UInt32(pixels.count / 3))
        return converted
    }
}
