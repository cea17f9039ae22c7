/// A date as it was written, with no time zone, so that it reads and sorts the same on every machine.
package struct CalendarDate: Hashable, Comparable, Sendable {
    package var year: Int
    /// Nil when only the year is known.
    package var month: Int?
    package var day: Int?
    package var secondOfDay: Int?
    /// Orders the frames of a burst, and is never shown.
    package var millisecond = 0
    /// With this, the other parts say only where the date starts. Before the year 1, they count down from -1.
    package var inexact: Inexact?

    /// What is kept of a date such as "c. 1890" or "1920s".
    package struct Inexact: Hashable, Sendable {
        /// As it was written, which is how it is shown.
        package let text: String
        package let lastYear: Int
        /// True for a decade, a century or a long span, whose first year says little.
        package let isPeriod: Bool

        package init(text: String, lastYear: Int, isPeriod: Bool) {
            self.text = text
            self.lastYear = lastYear
            self.isPeriod = isPeriod
        }
    }

    /// Nil for a day that the calendar does not have.
    package init?(year: Int, month: Int? = nil, day: Int? = nil, secondOfDay: Int? = nil) {
        let isLeapYear = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)
        let lengths = [31, isLeapYear ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
        guard (1...9999).contains(year), (1...12).contains(month ?? 1),
            (1...lengths[(month ?? 1) - 1]).contains(day ?? 1), (0..<86_400).contains(secondOfDay ?? 0)
        else { return nil }
        self.year = year
        self.month = month
        self.day = day
        self.secondOfDay = secondOfDay
    }

    package static func < (a: CalendarDate, b: CalendarDate) -> Bool {
        a.parts < b.parts
    }

    private var parts: (Int, Int, Int, Int, Int) {
        (year, month ?? 0, day ?? 0, secondOfDay ?? -1, millisecond)
    }

    /// `2024`, `2024-06` or `2024-06-02`.
    package var isoDay: String {
        // The leading 1 keeps the zeros of an early year.
        var text = String(10_000 + year)
        text.removeFirst()
        if let month { text += (month < 10 ? "-0" : "-") + String(month) }
        if let day { text += (day < 10 ? "-0" : "-") + String(day) }
        return text
    }
}
