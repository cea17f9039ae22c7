import MediaModel

/// A date in one of the forms that people and spreadsheets write, with or without a time.
struct WrittenDate {
    enum Order {
        case dayFirst, monthFirst
    }

    enum Reading {
        /// With the order of its numbers, if it could have had no other.
        case certain(CalendarDate, Order?)
        case either(dayFirst: CalendarDate, monthFirst: CalendarDate, isDotted: Bool)
    }

    private static let weekdays = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
    private static let fillers = [
        "st", "nd", "rd", "th", "of", "at", "t", "er", "de", "del", "r", "р", "року", "年", "月", "日", "년", "월", "일",
    ]

    var reading: Reading
    /// The zone's distance from UTC in seconds. It says when a page is due, and never changes the date shown.
    var offset = 0

    var provenOrder: Order? { if case .certain(_, let order) = reading { order } else { nil } }

    init?(_ text: String) {
        // A span that is open at one end has the figures of an exact date: `1990/..`, `1990-`.
        guard !["/", "..", "-"].contains(where: { text.hasPrefix($0) || text.hasSuffix($0) }) else { return nil }
        guard text.utf8.count <= 80, let (day, time) = WrittenTime.split(Array(text.onOneLine.folded.utf8)) else {
            return nil
        }
        var numbers: [(value: Int, digits: Int)] = []
        var month: Int?
        for token in Self.tokens(of: day) {
            if let value = Int(token) {
                numbers.append((value, token.utf8.count))
            } else if month == nil, let number = MonthNames.number(of: token) {
                month = number
            } else if !Self.isFiller(token) || (token == "er" && numbers.last?.value != 1) {
                // French writes the first day as "1er", and German a decade as "1920er".
                return nil
            }
        }
        func date(_ year: Int, _ month: Int? = nil, _ day: Int? = nil) -> CalendarDate? {
            day == nil && time != nil
                ? nil : CalendarDate(year: year, month: month, day: day, secondOfDay: time?.secondOfDay)
        }
        let n = numbers.map(\.value)
        var found: CalendarDate?
        var order: Order?
        offset = time?.offset ?? 0
        switch (numbers.map { max($0.digits, 2) }, month) {
        case ([4], _): found = date(n[0], month)
        case ([8], nil): found = date(n[0] / 10_000, n[0] / 100 % 100, n[0] % 100)
        case ([4, 2], nil): found = date(n[0], n[1])
        case ([2, 4], nil): found = date(n[1], n[0])
        case ([4, 2], _): found = date(n[0], month, n[1])
        case ([2, 4], _): found = date(n[1], month, n[0])
        case ([4, 2, 2], nil): found = date(n[0], n[1], n[2])
        case ([2, 2, 4], nil):
            let (dayFirst, monthFirst) = (date(n[2], n[1], n[0]), date(n[2], n[0], n[1]))
            if let dayFirst, let monthFirst, dayFirst != monthFirst {
                reading = .either(dayFirst: dayFirst, monthFirst: monthFirst, isDotted: day.contains(UInt8(ascii: ".")))
                return
            }
            found = dayFirst ?? monthFirst
            if dayFirst == nil { order = .monthFirst } else if monthFirst == nil { order = .dayFirst }
        default: break
        }
        guard let found else { return nil }
        reading = .certain(found, order)
    }

    /// Whether an exact date may have this word, which is in lower case.
    static func isPartOfDate(_ word: String) -> Bool {
        isFiller(word) || MonthNames.number(of: word) != nil || ["am", "pm", "z", "utc", "gmt"].contains(word)
    }

    /// What cameras and databases write for no date: `0000:00:00 00:00:00`.
    static func isBlank(_ text: String) -> Bool {
        text.hasPrefix("0000") && text.utf8.allSatisfy { "0:-/ ".utf8.contains($0) }
    }

    /// Why `text` is not read, as the rest of a sentence.
    static func flaw(of text: String) -> String {
        let tokens = tokens(of: text.utf8.prefix(80))
        if tokens.first?.utf8.count == 5, decimal(text) != nil { return "is a spreadsheet's count of days, not a date" }
        if tokens.count >= 3, tokens.contains(where: { Int($0) != nil }), tokens.prefix(4).allSatisfy({ $0.count <= 3 })
        {
            return "is ambiguous as a date, since no year has four digits"
        }
        return "is not a date"
    }

    /// Runs of digits and runs of letters.
    private static func tokens(of bytes: some Sequence<UInt8>) -> [String] {
        var tokens: [[UInt8]] = [[]]
        for byte in bytes {
            let isSeparator = " ,./-:".utf8.contains(byte)
            if isSeparator || tokens[tokens.count - 1].last?.isDigit == !byte.isDigit { tokens.append([]) }
            if !isSeparator { tokens[tokens.count - 1].append(byte) }
        }
        return tokens.filter { !$0.isEmpty }.map { String(decoding: $0, as: UTF8.self) }
    }

    private static func isFiller(_ word: String) -> Bool {
        fillers.contains(word) || (word.utf8.count >= 3 && weekdays.contains { $0.hasPrefix(word) })
    }
}
