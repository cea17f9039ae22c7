import MediaModel

extension Position {
    /// From EXIF's tags as text, by their names. XMP has them so, and so has a PNG from ImageMagick.
    init?(tags tag: (String) -> String?) {
        func degrees(_ name: String, on axis: Axis) -> (value: Double, hasSign: Bool)? {
            guard let text = EmbeddedText.line(tag(name)) else { return nil }
            return Self.degrees(in: text, reference: EmbeddedText.line(tag(name + "Ref")), on: axis)
        }
        guard let latitude = degrees("GPSLatitude", on: .latitude),
            let longitude = degrees("GPSLongitude", on: .longitude),
            !Self.isVoid(status: EmbeddedText.line(tag("GPSStatus")))
        else { return nil }
        self.init(latitude: latitude.value, longitude: longitude.value)
        // A program that writes one minus would have written the other.
        let writesMinus = ["GPSLatitude", "GPSLongitude"].contains { EmbeddedText.line(tag($0))?.first == "-" }
        lacksHemispheres = !writesMinus && !(latitude.hasSign && longitude.hasSign)
    }

    /// As videos have it: `+48.8584+002.2945+035.000/`. The third number is a height.
    init?(iso6709 text: String) {
        let numbers = text.prefix { "+-.0123456789".contains($0) }
        let signs = numbers.filter { "+-".contains($0) }.map { $0 == "-" ? -1.0 : 1 }
        let parts = numbers.split { "+-".contains($0) }
        guard parts.count >= 2, parts.count == signs.count,
            let latitude = Self.degrees(packed: parts[0], degreeDigits: 2),
            let longitude = Self.degrees(packed: parts[1], degreeDigits: 3)
        else { return nil }
        self.init(latitude: signs[0] * latitude, longitude: signs[1] * longitude)
    }

    /// XMP's own forms are `48,51.5N` and `48,51,30N`. Programs also write `48.858N`, `-48.858` and `48/1 51/1 30/1`.
    private static func degrees(in text: String, reference: String?, on axis: Axis) -> (Double, hasSign: Bool)? {
        let ownSign = axis.sign(of: text.suffix(1))
        let isNegative = text.hasPrefix("-")
        let digits = text.dropLast(ownSign == nil ? 0 : 1).dropFirst(isNegative || text.hasPrefix("+") ? 1 : 0)
        let parts = digits.split { ", °'\"".contains($0) }
        let fractions = parts.compactMap(fraction)
        // `48,8584N` has a decimal comma, and no minutes.
        guard fractions.count == parts.count, fractions.dropFirst().allSatisfy({ $0.top <= 60 * $0.bottom }) else {
            return nil
        }
        let sign = isNegative ? -1 : ownSign ?? axis.sign(of: reference)
        guard sign != nil || parts.count == 1, let degrees = degrees(fractions: fractions) else { return nil }
        return ((sign ?? 1) * degrees, hasSign: sign != nil)
    }

    private static func fraction(_ text: Substring) -> (top: Double, bottom: Double)? {
        let halves = text.split(separator: "/", maxSplits: 1, omittingEmptySubsequences: false)
        guard let top = Double(halves[0]), let bottom = halves.count == 2 ? Double(halves[1]) : 1 else { return nil }
        return top >= 0 && bottom >= 0 ? (top, bottom) : nil
    }

    /// Minutes and seconds, if any, follow the degrees with two digits each: `4851.5`, `485130`.
    private static func degrees(packed text: Substring, degreeDigits: Int) -> Double? {
        guard let number = Double(text) else { return nil }
        let hundreds = (number / 100).rounded(.down)
        let rest = number - 100 * hundreds
        switch text.prefix(while: \.isNumber).count - degreeDigits {
        case ...0: return number
        case 2: return hundreds + rest / 60
        case 4:
            return (hundreds / 100).rounded(.down) + hundreds.truncatingRemainder(dividingBy: 100) / 60 + rest / 3600
        default: return nil
        }
    }
}
