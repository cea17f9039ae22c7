extension CalendarDate {
    package var lastYear: Int { inexact?.lastYear ?? year }

    /// Whether it lies within one year that a calendar can name.
    package var hasOneYear: Bool { year == lastYear && year > 0 }

    /// The latest date that it stands for, for the end of a range.
    package var end: CalendarDate { hasOneYear ? self : CalendarDate(year: lastYear) ?? self }

    /// The year, month or day to file it under. A period such as "1920s" is filed under its own words.
    package func period(withMonth: Bool, withDay: Bool = false) -> CalendarDate {
        guard year > 0, inexact?.isPeriod != true else { return self }
        return CalendarDate(year: year, month: withMonth ? month : nil, day: withDay ? day : nil) ?? self
    }

    /// Whether none of its days is before the first day of the other.
    package func isWholly(from other: CalendarDate) -> Bool { firstDay >= other.firstDay }

    /// Whether none of its days is after the last day of the other.
    package func isWholly(upTo other: CalendarDate) -> Bool { lastDay <= other.lastDay }

    private var firstDay: (Int, Int, Int) { (year, month ?? 1, day ?? 1) }

    private var lastDay: (Int, Int, Int) {
        guard hasOneYear, let month else { return (lastYear, 12, 31) }
        let lastOfMonth = (28...31).last { CalendarDate(year: year, month: month, day: $0) != nil }
        return (year, month, day ?? lastOfMonth ?? 31)
    }
}
