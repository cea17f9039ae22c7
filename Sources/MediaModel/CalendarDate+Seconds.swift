/// Counting in seconds since 1970, as if every clock showed UTC.
extension CalendarDate {
    private static let secondsInDay = 86_400
    /// No clock on Earth is further from UTC, and a little more allows for a recording's length.
    private static let widestZone = 14 * 3600 + 900

    /// Nil outside the years 1 to 9999.
    package init?(secondsSince1970 seconds: Int) {
        guard (-62_135_596_800..<253_402_300_800).contains(seconds) else { return nil }
        let secondOfDay = (seconds % Self.secondsInDay + Self.secondsInDay) % Self.secondsInDay
        let days = (seconds - secondOfDay) / Self.secondsInDay
        var year = 1971 + days / 365
        while Self.daysSince1970(year: year, month: 1, day: 1) > days { year -= 1 }
        let month = (1...12).last { Self.daysSince1970(year: year, month: $0, day: 1) <= days } ?? 1
        let day = days - Self.daysSince1970(year: year, month: month, day: 1) + 1
        self.init(year: year, month: month, day: day, secondOfDay: secondOfDay)
    }

    /// Of its start.
    package var secondsSince1970: Int {
        Self.daysSince1970(year: year, month: month ?? 1, day: day ?? 1) * Self.secondsInDay + (secondOfDay ?? 0)
    }

    /// Whether the two could be one moment, read off clocks in different time zones.
    package func mayBeSameMoment(as other: CalendarDate) -> Bool {
        guard day != nil, other.day != nil else { return year == other.year }
        let slack = secondOfDay == nil || other.secondOfDay == nil ? Self.secondsInDay : 0
        return abs(secondsSince1970 - other.secondsSince1970) <= Self.widestZone + slack
    }

    /// Years are counted from March, so that a leap day comes last.
    private static func daysSince1970(year: Int, month: Int, day: Int) -> Int {
        let years = month <= 2 ? year - 1 : year
        let months = (month + 9) % 12
        let leapDays = years / 4 - years / 100 + years / 400
        return 365 * years + leapDays + (153 * months + 2) / 5 + day - 719_469
    }
}
