import MediaModel
import SiteModel

/// The interface's words in the site's language. A key that no words file has reads as itself.
package struct Words: Sendable {
    package let language: String
    package let isRightToLeft: Bool
    /// As the words files give them, for the templates and the script.
    let entries: [String: Param]
    private let pluralRule: PluralRule
    private var phrases: [String: Phrase] = [:]
    private var plurals: [String: [String: Phrase]] = [:]
    private var lists: [String: [String]] = [:]

    /// An entry is text, a map of plural forms, or a list of month names.
    package init(_ entries: [String: Param] = [:], language: String = "en") {
        let tag = LanguageTag(language)
        self.language = language
        self.entries = entries
        isRightToLeft = tag.isRightToLeft
        pluralRule = PluralRule(tag)
        for (key, entry) in entries {
            switch entry {
            case .map(let forms): plurals[key] = forms.compactMapValues { $0.wording.map(Phrase.init) }
            case .list(let names): lists[key] = names.compactMap(\.wording)
            case .text, .flag: phrases[key] = entry.wording.map(Phrase.init)
            }
        }
    }

    package func text(_ key: String, _ values: [String: String] = [:]) -> String {
        phrases[key]?.filled(with: values) ?? key
    }

    /// The plural form for `count`, with `{count}` filled in.
    package func count(_ key: String, _ count: Int) -> String {
        let forms = plurals[key]
        let phrase = forms?[pluralRule.form(for: count)] ?? forms?["other"] ?? phrases[key]
        return phrase?.filled(with: ["count": grouped(count)]) ?? "\(count) \(key)"
    }

    /// A year, a month or a day: as much as is known of the date, without its time.
    package func date(_ date: CalendarDate) -> String {
        var values = ["year": String(date.year)]
        guard let month = date.month else { return phrases["date_year"]?.filled(with: values) ?? date.isoDay }
        // Many languages inflect a month's name after the number of a day.
        let names = (date.day == nil ? nil : lists["months_in_dates"]) ?? lists["months"] ?? []
        values["month"] = month <= names.count ? names[month - 1] : String(month)
        values["day"] = date.day.map(String.init)
        return phrases[date.day == nil ? "date_month" : "date_day"]?.filled(with: values) ?? date.isoDay
    }

    /// A span of time, no more exact than tells its ends apart at a glance: one day, or months, or years.
    func dates(from first: CalendarDate, to last: CalendarDate) -> String {
        if first.isoDay == last.isoDay { return date(first) }
        let showsMonths = last.year - first.year <= 1 && first.month != nil && last.month != nil
        let ends = [first, last].map { date(CalendarDate(year: $0.year, month: showsMonths ? $0.month : nil) ?? $0) }
        return ends[0] == ends[1] ? ends[0] : text("date_range", ["from": ends[0], "to": ends[1]])
    }

    private func grouped(_ number: Int) -> String {
        guard number >= 10_000, let separator = phrases["thousands_separator"]?.filled(with: [:]) else {
            return String(number)
        }
        var (rest, groups) = (number, "")
        while rest >= 1000 {
            groups = separator + String(1000 + rest % 1000).dropFirst() + groups
            rest /= 1000
        }
        return String(rest) + groups
    }
}

extension Param {
    /// The text of a scalar.
    var wording: String? {
        switch self {
        case .text(let text): text
        case .flag(let flag): String(flag)
        case .list, .map: nil
        }
    }
}
