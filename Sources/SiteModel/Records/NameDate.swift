import MediaModel

extension CalendarDate {
    /// A full date in a file's name, with the time if one follows: `IMG-20190101-WA0001`,
    /// `PXL_20190714_200500123`, `Screenshot 2019-03-01 at 1.15.00 PM`.
    ///
    /// The year must come first, since no one can tell `03-01-2019`.
    init?(inName name: String) {
        let bytes = Array(name.utf8)
        for start in bytes.indices where bytes[start].isDigit && (start == 0 || !bytes[start - 1].isDigit) {
            // Letters and digits in turn make a code, in which eight digits may be a date by chance.
            if bytes[..<start].reversed().drop(while: \.isLetter).first?.isDigit == true { continue }
            var reader = NameReader(rest: bytes[start...])
            guard let date = reader.date() else { continue }
            self = date
            return
        }
        return nil
    }
}

private struct NameReader {
    var rest: ArraySlice<UInt8>

    mutating func date() -> CalendarDate? {
        guard let year = number(digits: 4), (1826...2099).contains(year) else { return nil }
        let separator = take(oneOf: "-_. ")
        guard let month = number(digits: 2), take(oneOf: "-_. ") == separator, let day = number(digits: 2) else {
            return nil
        }
        // In a plain number, an early year is more likely a counter.
        guard separator != nil || year >= 1900 else { return nil }
        let runsOn = rest.first.map { $0.isDigit || ($0.isLetter && separator == nil) } ?? false
        let second = time()
        guard second != nil || !runsOn else { return nil }
        return CalendarDate(year: year, month: month, day: day, secondOfDay: second)
    }

    private mutating func time() -> Int? {
        // macOS has a word before the time: "at", "um", "à".
        if rest.first == UInt8(ascii: " ") { rest = rest.drop { !$0.isDigit } } else { _ = take(oneOf: "-_.T") }
        let hourDigits = rest.prefix(while: \.isDigit).count == 1 ? 1 : 2
        guard var hour = number(digits: hourDigits) else { return nil }
        let separator = take(oneOf: "-_.:")
        guard let minute = number(digits: 2), take(oneOf: "-_.:") == separator, let second = number(digits: 2),
            hour < 24, minute < 60, second < 60
        else { return nil }
        let word = String(decoding: rest, as: UTF8.self).trimmed.folded.prefix(while: \.isLetter)
        if word == "am" || word == "pm" { hour = hour % 12 + (word == "pm" ? 12 : 0) }
        return hour * 3600 + minute * 60 + second
    }

    private mutating func number(digits: Int) -> Int? {
        let figures = rest.prefix(digits)
        guard figures.count == digits, figures.allSatisfy(\.isDigit) else { return nil }
        rest = rest.dropFirst(digits)
        return figures.reduce(0) { 10 * $0 + Int($1 - UInt8(ascii: "0")) }
    }

    private mutating func take(oneOf marks: String) -> UInt8? {
        guard let first = rest.first, marks.utf8.contains(first) else { return nil }
        return rest.removeFirst()
    }
}
