import MediaModel

/// Reads the Extended Date/Time Format of libraries and archives (ISO 8601-2): `19XX`, `2004-06~`, `../1985`.
enum EDTFDate {
    private static let seasons = 21...41

    /// Where it starts, and its last year. An open interval has only the end that is written.
    static func read(_ text: String) -> (start: CalendarDate, lastYear: Int)? {
        let inner = String(text.folded.filter { !"?~%[]{} ".contains($0) })
        let isSet = text.hasPrefix("[") || text.hasPrefix("{")
        let parts = inner.replacing("..", with: "/").parts(between: isSet ? "/," : "/")
        let ends = parts.compactMap(end)
        guard let first = ends.first, let last = ends.last, ends.count == parts.count else { return nil }
        guard isSet || ends.count <= 2, first.start.year <= last.lastYear else { return nil }
        let isWithinOneMonth = first.start.year == last.lastYear && first.start.month == last.start.month
        var start = first.start
        if !isWithinOneMonth { (start.month, start.day) = (nil, nil) }
        return (start, last.lastYear)
    }

    /// A year, a month or a day, in which an `x` stands for a digit that is not known.
    private static func end(_ text: String) -> (start: CalendarDate, lastYear: Int)? {
        let day = String(text.prefix { $0 != "t" })
        let parts = day.parts(between: "-")
        guard parts.map(\.utf8.count) == [4, 2, 2].prefix(parts.count).map({ $0 }), let year = parts.first,
            parts.allSatisfy({ $0.utf8.allSatisfy { $0.isDigit || $0 == UInt8(ascii: "x") } }),
            let least = Int(year.replacing("x", with: "0")), let most = Int(year.replacing("x", with: "9")), least > 0
        else { return nil }

        let known = parts.dropFirst().prefix { Int($0) != nil }.compactMap { Int($0) }
        let isSeason = parts.count == 2 && known.first.map(seasons.contains) == true
        let month = isSeason || least != most ? nil : known.first
        guard var start = CalendarDate(year: least, month: month, day: month == nil ? nil : known.dropFirst().first)
        else { return nil }
        guard day.hasPrefix("-") else { return (start, most) }
        // The format has a year 0, which is 1 BC.
        start.year = -most - 1
        return (start, -least - 1)
    }
}
