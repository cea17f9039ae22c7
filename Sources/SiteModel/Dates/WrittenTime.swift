/// The time of day after a date: `14:30`, `2:30:15 pm`, `14:30:15.250+02:00`.
struct WrittenTime {
    var secondOfDay: Int
    var offset = 0

    /// Cuts text in lower case into its date and its time. Nil if it has a time that cannot be read.
    static func split(_ text: [UInt8]) -> (day: ArraySlice<UInt8>, time: WrittenTime?)? {
        // The hour follows a space or a T, which tells it from the colons of an EXIF date.
        let start = text.indices.dropFirst().first { index in
            let digits = text[index...].prefix(while: \.isDigit)
            return " t".utf8.contains(text[index - 1]) && (1...2).contains(digits.count)
                && text[digits.endIndex...].first == UInt8(ascii: ":")
        }
        guard let start else { return (text[...], nil) }
        return WrittenTime(text[start...]).map { (text[..<start], $0) }
    }

    private init?(_ text: ArraySlice<UInt8>) {
        var rest = text
        func skip(_ word: String) -> Bool {
            guard rest.starts(with: word.utf8) else { return false }
            rest = rest.dropFirst(word.utf8.count)
            return true
        }
        func number() -> Int? {
            let digits = rest.prefix(2).prefix(while: \.isDigit)
            rest = rest.dropFirst(digits.count)
            return Int(String(decoding: digits, as: UTF8.self))
        }
        func skipSpaces() {
            while skip(" ") || skip("\u{202f}") {}
        }

        guard var hour = number(), skip(":"), let minute = number(), let second = skip(":") ? number() : 0 else {
            return nil
        }
        if skip(".") || skip(",") { rest = rest.drop(while: \.isDigit) }
        skipSpaces()
        let isMorning = skip("am") || skip("a.m.")
        if isMorning || skip("pm") || skip("p.m.") {
            guard (1...12).contains(hour) else { return nil }
            hour = hour % 12 + (isMorning ? 0 : 12)
        }
        skipSpaces()
        _ = skip("z") || skip("utc") || skip("gmt")
        let isWest = skip("-")
        if isWest || skip("+") {
            guard let hours = number() else { return nil }
            _ = skip(":")
            offset = (hours * 3600 + (number() ?? 0) * 60) * (isWest ? -1 : 1)
            skipSpaces()
        }
        // A zone's name may follow.
        guard rest.count <= 5, rest.allSatisfy(\.isLetter), hour < 24, minute < 60, second < 60 else { return nil }
        secondOfDay = hour * 3600 + minute * 60 + second
    }
}
