import CLcms

/// ICC profiles, through Little CMS.
enum ColourProfile {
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
