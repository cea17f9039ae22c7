import MediaModel

/// Reads dates as catalogues write them: "c. 1890", "1890?", "1920s", "1850-75", "late 19th century", "500 BC",
/// "1965, printed 2010", "XIXe siècle".
enum InexactDate {
    private typealias Span = (start: CalendarDate, lastYear: Int)

    static let longest = 200
    /// A work that took some years belongs under the first of them. A longer span tells only its period.
    private static let longestWork = 20
    /// In words that are not understood, a number outside these is no year.
    private static let likelyYears = 1000...2100

    private static let wordsForDoubt: Set = [
        "c", "ca", "circa", "about", "around", "approx", "approximately", "abt", "probably", "possibly", "before",
        "after", "pre", "post", "um", "vers", "hacia",
    ]
    private static let otherWords: Set = [
        "to", "or", "and", "between", "the", "spring", "summer", "autumn", "fall", "winter", "christmas", "easter",
    ]
    private static let wordsForCentury: Set = ["century", "centuries", "cent", "c"]
    private static let thirds = ["early": 0, "mid": 1, "late": 2]

    /// Nil for a text with no year in it, and for one that may be a slip for an exact date.
    static func read(_ text: String) -> CalendarDate? {
        guard text.utf8.count <= longest, let (start, lastYear) = wholeSpan(in: text) ?? firstSpan(in: text) else {
            return nil
        }
        let writesItsYears = text.contains(String(start.year)) && !namesDecade(text)
        let isWork = writesItsYears && lastYear - start.year <= longestWork
        var date = start
        date.inexact = CalendarDate.Inexact(
            text: text.onOneLine, lastYear: lastYear, isPeriod: lastYear > start.year && !isWork)
        return date
    }

    /// Whether a text that could not be read has only what an exact date has, or has one inside it that cannot be.
    static func mayBeSlip(_ text: String) -> Bool {
        let words = DateWords.of(text)
        guard text.utf8.count <= longest else { return true }
        guard words.contains(where: isFigures) else { return false }
        // "1995–6, 2007" names several years, which no exact date does.
        let later = DateWords.of(String(text.dropFirst(firstClause(of: text).count)))
        let isList = later.contains { Int($0).map(likelyYears.contains) == true }
        let hasOnlyDateWords = !isList && words.allSatisfy(mayBeInExactDate)
        let figures = text.split { !$0.isNumber && !"-./".contains($0) }.map(String.init)
        let hasImpossibleDay = figures.contains { $0.parts(between: "-./").count == 3 && WrittenDate($0) == nil }
        return hasOnlyDateWords || hasImpossibleDay || hasImpossibleDayOfMonth(words)
    }

    private static func isFigures(_ word: String) -> Bool { word.utf8.allSatisfy(\.isDigit) }

    /// An O or an l may be a mistyped digit, and EDTF has an X for one that is not known.
    private static func mayBeInExactDate(_ word: String) -> Bool {
        isFigures(word) || WrittenDate.isPartOfDate(word) || MonthNames.isSlip(word) || ["o", "l", "xx"].contains(word)
    }

    /// Whether the text has a span such as `1794–5`, whose end would pass for a month.
    ///
    /// With a hyphen and nothing else it is a month, as in ISO 8601, unless it has one digit and is older than film.
    static func hasShortSpan(_ text: String) -> Bool {
        let tight = text.filter { !$0.isWhitespace }
        let figures = tight.drop { !$0.isNumber }.prefix { $0.isNumber || "-–—‑".contains($0) }
        let parts = figures.split { !$0.isNumber }
        guard parts.count == 2, parts[0].count == 4, parts[1].count <= 2, let year = Int(parts[0]),
            let end = Int(parts[1]), end > year % (parts[1].count == 1 ? 10 : 100)
        else { return false }
        return !figures.contains("-") || tight.contains(where: \.isLetter) || (parts[1].count == 1 && year < 1900)
    }

    /// For a text in which every word has its place.
    private static func wholeSpan(in text: String) -> Span? {
        // -500 may be a year before Christ, or the end of a span.
        guard text.first.map("-–−".contains) == false else { return EDTFDate.read(text) }
        let words = DateWords.of(text)
        // 2024-60 is likelier a slip for a month than a span that reaches so far ahead.
        let figures = text.parts(between: "-").compactMap { Int($0) }
        if text.utf8.count == 7, figures.count == 2, figures[0] >= 2000, figures[1] > 41 { return nil }
        if hasShortSpan(text) { return span(in: words) }
        let isInterval = text.contains("/") || text.contains("..")
        let interval = isInterval ? EDTFDate.read(text) : nil
        return interval ?? doubtedDay(in: words) ?? openDecade(in: text) ?? span(in: words) ?? EDTFDate.read(text)
    }

    /// For a text that says more: its first date, without the words that are not understood.
    private static func firstSpan(in text: String) -> Span? {
        guard !mayBeSlip(text) else { return nil }
        let clause = firstClause(of: text)
        let words = DateWords.inEnglish(DateWords.of(clause))
        let start = words.firstIndex { Int($0) != nil || MonthNames.number(of: $0) != nil } ?? 0
        let known = Array(words[start...].prefix { Int($0) != nil || isDateWord($0) })
        let found = (hasShortSpan(clause) ? nil : doubtedDay(in: known)) ?? span(in: known)
        if let found, likelyYears.contains(found.start.year) || known.contains(where: namesEraOrCentury) {
            return found
        }
        let year = DateWords.of(text).lazy.compactMap { Int($0) }.first(where: likelyYears.contains)
        return year.flatMap { CalendarDate(year: $0) }.map { ($0, $0.year) }
    }

    /// Up to the first comma or bracket after a year.
    private static func firstClause(of text: String) -> String {
        var digitCount = 0
        let clause = text.prefix { character in
            if digitCount < 4 { digitCount = character.isNumber ? digitCount + 1 : 0 }
            return digitCount < 4 || !",;(".contains(character)
        }
        return String(clause)
    }

    private static func hasImpossibleDayOfMonth(_ words: [String]) -> Bool {
        words.indices.dropLast(2).contains { index in
            guard let day = Int(words[index]), words[index].utf8.count <= 2, let year = Int(words[index + 2]),
                let month = MonthNames.number(of: words[index + 1])
            else { return false }
            return CalendarDate(year: year, month: month, day: day) == nil
        }
    }

    private static func namesDecade(_ text: String) -> Bool {
        let words = DateWords.inEnglish(DateWords.of(text))
        return zip(words, words.dropFirst()).first { Int($0.0) != nil }.map { ["s", "er"].contains($0.1) } ?? false
    }

    private static func namesEraOrCentury(_ word: String) -> Bool {
        ["bc", "bce", "ad", "ce", "century"].contains(word)
    }

    private static func isDateWord(_ word: String) -> Bool {
        var end = SpanEnd()
        return isFiller(word) || thirds[word] != nil || end.take(suffix: word)
    }

    /// A date that would be exact, but for a word or a mark of doubt: "c. June 1962".
    private static func doubtedDay(in allWords: [String]) -> Span? {
        var words = allWords.filter { !wordsForDoubt.contains($0) }
        // Of "12-14 June 1962", the first day.
        guard !hasImpossibleDayOfMonth(words) else { return nil }
        if words.count == 4, Int(words[0]) != nil, MonthNames.number(of: words[2]) != nil { words.remove(at: 1) }
        guard case .certain(let date, _)? = WrittenDate(words.joined(separator: " "))?.reading else { return nil }
        return (date, date.year)
    }

    /// Libraries leave out the digit that they do not know: "189-", "[189?]", "189x".
    private static func openDecade(in text: String) -> Span? {
        let inner = text.folded.parts(between: "[]").joined()
        let isOpen = ["-", "?", "x", "_", "-?"].contains(inner.dropFirst(3))
        guard isOpen, let decade = Int(inner.prefix(3)), (100...209).contains(decade) else { return nil }
        return CalendarDate(year: decade * 10).map { ($0, decade * 10 + 9) }
    }

    private static func span(in words: [String]) -> Span? {
        guard var ends = ends(in: words), (1...2).contains(ends.count) else { return nil }
        if ends.count == 2 { ends = SpanEnd.completing(ends[0], ends[1]) }
        guard let first = ends[0].years?.lowerBound, let last = ends[ends.count - 1].years?.upperBound, first <= last,
            var start = CalendarDate(year: abs(first))
        else { return nil }
        start.year = first
        return (start, last)
    }

    /// Nil if a word has no place in a date.
    private static func ends(in words: [String]) -> [SpanEnd]? {
        var ends: [SpanEnd] = []
        var next = SpanEnd()
        for word in words {
            if let number = Int(word) {
                (next.number, next.digits) = (number, word.utf8.count)
                ends.append(next)
                next = SpanEnd()
            } else if let third = thirds[word] {
                next.third = third
            } else if word == "ad", ends.last?.isBeforeChrist != nil || ends.isEmpty {
                next.isBeforeChrist = false
            } else if !ends.isEmpty, ends[ends.count - 1].take(suffix: word) {
                continue
            } else if !isFiller(word) {
                return nil
            }
        }
        let namesCentury = words.contains(where: wordsForCentury.contains)
        return namesCentury || !ends.contains { $0.unit == .century } ? ends : nil
    }

    private static func isFiller(_ word: String) -> Bool {
        [wordsForDoubt, otherWords, wordsForCentury].contains { $0.contains(word) }
            || MonthNames.number(of: word) != nil
    }
}
