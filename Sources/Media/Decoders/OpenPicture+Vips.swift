import MediaModel

extension OpenPicture {
    /// The planes, and the profile that they are then in. The picture streams, so memory never holds all of it.
    func planesFromVips(
        storedSize: PixelSize, scale: DecodeScale
    ) throws(MediaProblem) -> (planes: Planes, profile: [UInt8]?) {
        let size = isScaledAsItDecodes ? scale.apply(to: storedSize) : storedSize
        let scaleLeft = isScaledAsItDecodes ? .full : scale
        return try VipsPicture.streaming(self, at: size, scale: scale) { picture in
            guard hasPlainColours, let rows = VipsRowDecoder(picture) else {
                return convertedPlanes(of: picture, scale: scaleLeft)
            }
            return Planes(rowsOf: rows, scale: scaleLeft).map { ($0, header.profile) }
        }
    }

    /// Little CMS takes the picture, once it is small and while it has all its bits, to colours that planes can hold.
    private func convertedPlanes(of picture: VipsPicture, scale: DecodeScale) -> (planes: Planes, profile: [UInt8]?)? {
        let colours: Finish.Colours = header.profile.map(ColourProfile.isWide) == true ? .displayP3 : .sRGB
        let converted = picture.reduced(to: scale)?.inMemory()?.converted(from: header.profile, to: colours)
        guard let rows = converted.flatMap({ VipsRowDecoder($0) }) else { return nil }
        return Planes(rowsOf: rows, scale: .full).map { ($0, ColourProfile.of(colours, own: nil)) }
    }
}
