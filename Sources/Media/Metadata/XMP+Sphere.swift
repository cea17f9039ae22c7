import MediaModel

extension XMP {
    /// The compass heading, the dates and the names of programs are left out, since no viewer needs them.
    private static let sphereGeometry = [
        "CroppedAreaImageWidthPixels", "CroppedAreaImageHeightPixels", "CroppedAreaLeftPixels", "CroppedAreaTopPixels",
        "FullPanoWidthPixels", "FullPanoHeightPixels", "PosePitchDegrees", "PoseRollDegrees",
    ]

    /// Nil for a flat picture.
    var sphere: Sphere? {
        guard let projection = EmbeddedText.line(text(Namespace.panorama + "ProjectionType"))?.lowercased(),
            ["equirectangular", "cylindrical"].contains(projection),
            flag(Namespace.panorama + "UsePanoramaViewer") != false
        else { return nil }
        var properties = ["ProjectionType": projection, "UsePanoramaViewer": "True"]
        for name in Self.sphereGeometry {
            guard let value = number(Namespace.panorama + name), value.isFinite else { continue }
            properties[name] = Int(exactly: value).map(String.init) ?? String(value)
        }
        return Sphere(properties: properties)
    }
}
