/// A camera and its settings, as a photographer would write them.
struct CameraDescription {
    var make: String?
    var model: String?
    var lens: String?
    var focalLength: Double?
    var aperture: Double?
    var seconds: Double?
    var iso: Int?

    func falling(backOn other: CameraDescription) -> CameraDescription {
        CameraDescription(
            make: make ?? other.make, model: model ?? other.model, lens: lens ?? other.lens,
            focalLength: focalLength ?? other.focalLength, aperture: aperture ?? other.aperture,
            seconds: seconds ?? other.seconds, iso: iso ?? other.iso)
    }

    /// The first that is known. The oldest field has 16 bits, and is full from ISO 65535 up.
    static func iso(among speeds: [Int?]) -> Int? {
        speeds.lazy.compactMap { $0 }.first { $0 > 0 && $0 != 65_535 }
    }

    var brand: String? { EmbeddedText.line(make).flatMap(Brands.brand) }

    /// "NIKON E995" from the make "NIKON CORPORATION" and the model "E995".
    var body: String? {
        guard let model = EmbeddedText.line(model) else { return brand }
        guard let brand, !Brands.isNamed(brand, in: model) else { return model }
        return "\(brand) \(model)"
    }

    var equipment: String? {
        // A manual lens is recorded as "----", "0.0 mm f/0.0" or the like.
        let lens = EmbeddedText.line(lens).flatMap { name in
            name.contains { $0.isLetter } && !name.hasPrefix("0") ? name : nil
        }
        return Self.list([body, lens])
    }

    var exposure: String? {
        func known(_ value: Double?) -> Double? { value.flatMap { (1e-6..<1e7).contains($0) ? $0 : nil } }
        return Self.list([
            known(focalLength).map { "\(Self.decimal($0)) mm" },
            known(aperture).map { "f/\(Self.decimal($0))" },
            known(seconds).map { $0 < 0.29 ? "1/\(Int((1 / $0).rounded())) s" : "\(Self.decimal($0)) s" },
            iso.flatMap { $0 > 0 ? "ISO \($0)" : nil },
        ])
    }

    /// To a tenth, or to a hundredth below one (f/0.95).
    private static func decimal(_ value: Double) -> String {
        let steps = value < 1 ? 100.0 : 10.0
        let rounded = (value * steps).rounded() / steps
        return rounded == rounded.rounded() ? String(Int(rounded)) : String(rounded)
    }

    private static func list(_ parts: [String?]) -> String? {
        let present = parts.compactMap { $0 }
        return present.isEmpty ? nil : present.joined(separator: ", ")
    }
}
