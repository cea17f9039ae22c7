import MediaModel

extension CalendarDate {
    /// Reads `2024:06:02 09:30:00` (EXIF), `2024-06-02T09:30+02:00` or `2024-06` (XMP), and `20240602 093000` (IPTC).
    /// The time stays as the clock on the spot showed it: a zone is ignored.
    init?(embedded text: String) {
        var rest = ArraySlice(text.utf8).drop { $0 == UInt8(ascii: " ") }
        func field(digits: Int, after separators: String) -> Int? {
            var start = rest
            if let first = start.first, separators.utf8.contains(first) { start.removeFirst() }
            guard let figures = start.part(at: 0, count: digits), figures.allSatisfy({ (48...57).contains($0) }) else {
                return nil
            }
            rest = start.dropFirst(digits)
            return figures.reduce(0) { $0 * 10 + Int($1 - 48) }
        }
        guard let year = field(digits: 4, after: "") else { return nil }
        // IPTC writes 00 for a month or day that is not known.
        let month = field(digits: 2, after: ":-/.").flatMap { $0 == 0 ? nil : $0 }
        let day = month == nil ? nil : field(digits: 2, after: ":-/.").flatMap { $0 == 0 ? nil : $0 }
        var second: Int?
        if day != nil, let hour = field(digits: 2, after: " T"), let minute = field(digits: 2, after: ":"),
            hour < 24, minute < 60
        {
            second = hour * 3600 + minute * 60 + min(field(digits: 2, after: ":") ?? 0, 59)
        }
        self.init(year: year, month: month, day: day, secondOfDay: second)
        if second != nil, rest.first == UInt8(ascii: ".") {
            millisecond = Self.milliseconds(fraction: rest.dropFirst())
        }
    }

    /// From the digits after a decimal point: `4` is 400.
    static func milliseconds(fraction: Bytes) -> Int {
        let digits = fraction.prefix { (48...57).contains($0) } + "000".utf8
        return digits.prefix(3).reduce(0) { $0 * 10 + Int($1 - 48) }
    }

    /// Reads `Sun, 14 Jul 2019 12:00:00 GMT`, which PNG recommends.
    init?(mailStyle text: String) {
        let months = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
        let words = text.lowercased().split { $0 == " " || $0 == "," }.drop { Int($0) == nil }.map(String.init)
        guard words.count >= 3, let day = Int(words[0]), (1...31).contains(day), words[2].count == 4 else { return nil }
        guard let month = months.firstIndex(where: words[1].hasPrefix) else { return nil }
        let digits = String(10_000 + (month + 1) * 100 + day).dropFirst()
        self.init(embedded: "\(words[2])\(digits) \(words.dropFirst(3).first ?? "")")
    }
}

/// In seconds ahead of UTC, for a text that ends in `Z`, `+08:00` or `-0700`, after a time or alone.
func zoneOffset(endingIn text: String) -> Int? {
    if text.hasSuffix("Z") { return 0 }
    let figures = text.reversed().prefix { $0.isNumber || $0 == ":" }.filter(\.isNumber).reversed()
    guard let sign = text.last(where: { !$0.isNumber && $0 != ":" }), "+-".contains(sign), figures.count == 4,
        let number = Int(String(figures)), number <= 1400
    else { return nil }
    return (sign == "-" ? -1 : 1) * (number / 100 * 3600 + number % 100 * 60)
}
