import MediaModel

extension Field {
    /// `[48.85, 2.35]`, or as a spreadsheet has it: `48.85, 2.35`, `48,85; 2,35` or `48.85° N, 2.35° E`.
    ///
    /// No message repeats the value, since logs are often public.
    var position: Position? {
        let texts = node.list?.compactMap(\.text) ?? Self.halves(of: node.text?.cleaned.trimmed ?? "")
        if texts.isEmpty, node.entries == nil { return nil }
        let numbers = zip(texts, ["ns", "ew"]).compactMap(Self.degrees)
        guard texts.count == 2, numbers.count == 2, abs(numbers[0]) <= 90, abs(numbers[1]) <= 180 else {
            let example = file.isTable ? "in decimal degrees, such as 48.85 and 2.35" : "[48.85, 2.35]"
            return fail(
                "\(name) is no point on the earth", remedy: "write the latitude and then the longitude: " + example)
        }
        return Position(latitude: numbers[0], longitude: numbers[1])
    }

    private static func halves(of text: String) -> [String] {
        let inner = text.parts(between: "[]()").joined()
        for separator in [";", ", ", " ", ","] {
            let parts = inner.split(separator: separator).map(String.init)
            if parts.count == 2 { return parts }
        }
        return inner.parts(between: ",")
    }

    /// `letters` are those of the positive and of the negative side.
    private static func degrees(in text: String, letters: String) -> Double? {
        var figures = text.folded.replacing("\u{2212}", with: "-").replacing(",", with: ".")
        let sign = figures.contains { $0 == letters.last } ? -1.0 : 1
        figures.removeAll { $0 == "°" || $0.isWhitespace || letters.contains($0) }
        return decimal(figures).map { $0 * sign }
    }
}
