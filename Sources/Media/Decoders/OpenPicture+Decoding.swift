import MediaModel

/// Picks the decoder. Whatever a quick one does not know or finds damaged goes on to libvips, which has the last word.
extension OpenPicture {
    /// The scale to decode at, for renditions that need the pixels of `wanted`.
    ///
    /// Averaging pixels makes moiré of a fine pattern, such as a scanned print's, so the last halving is left to
    /// Lanczos. That is given up only where it would cost a decoder, or Little CMS, four times the work.
    func scale(toServe wanted: DecodeScale) -> DecodeScale {
        isScaledAsItDecodes || !hasPlainColours ? wanted : wanted.finer
    }

    /// `size` is that of the picture once `extraTurn` has followed its own orientation.
    func decoded(
        size: PixelSize, extraTurn: Orientation, scale: DecodeScale
    ) throws(MediaProblem) -> any DecodedPicture {
        let orientation = header.orientation.followed(by: extraTurn)
        let storedSize = orientation.turn(size)
        if storedSize == header.storedSize, let planes = try planesFromQuickDecoder(at: scale) {
            return PlanarPicture(planes, profile: header.profile, orientation: orientation, fullSize: size)
        }
        if encoded.format == .jpeg {
            return try LegacyPicture(mended(), size: size, extraTurn: extraTurn, scale: scale)
        }
        let (planes, profile) = try planesFromVips(storedSize: storedSize, scale: scale)
        return PlanarPicture(planes, profile: profile, orientation: orientation, fullSize: size)
    }

    func planesFromQuickDecoder(at scale: DecodeScale) throws(MediaProblem) -> Planes? {
        switch (encoded.format, encoded.bytes) {
        case (.jpeg, let bytes?):
            return try Planes(jpeg: bytes, scale: scale)
        case (.heic, _):
            return try HEVCPicture(self)?.planes(at: scale)
        case (.png, _) where hasPlainColours:
            return PNGDecoder(encoded.source).flatMap { Planes(rowsOf: $0, scale: scale) }
        case (.tiff, _) where hasPlainColours:
            let decoder = header.tiff.flatMap { TIFFDecoder(encoded.source, layout: $0, size: header.storedSize) }
            return decoder.flatMap { Planes(rowsOf: $0, scale: scale) }
        default:
            return nil
        }
    }

    /// Whether its samples can go into planes as they are, and leave their profile to `ColourCorrection`.
    var hasPlainColours: Bool {
        if let layout = header.tiff, !layout.hasPlainSamples { return false }
        return header.profile.map(ColourProfile.hasUsualCurve) ?? true
    }

    var isScaledAsItDecodes: Bool {
        [.jpeg, .raw, .svg].contains(encoded.format) || header.tiff?.needsMeasuring == true
    }
}
