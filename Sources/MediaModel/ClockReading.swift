/// What some clock showed when a picture was taken.
package struct ClockReading {
    private static let quarterHour = 900

    package let date: CalendarDate
    /// How far the clock was ahead of UTC, in seconds, if that is known.
    package let zoneOffset: Int?

    package init(_ date: CalendarDate, zoneOffset: Int?) {
        self.date = date
        self.zoneOffset = zoneOffset
    }

    /// Whether this only repeats the camera's reading, perhaps in another zone, and so corrects nothing.
    package func repeats(_ camera: ClockReading) -> Bool {
        let difference = date.secondsSince1970 - camera.date.secondsSince1970
        if difference == 0 { return true }
        guard let zoneOffset, date.secondOfDay != nil, camera.date.secondOfDay != nil else { return false }
        if let camerasOffset = camera.zoneOffset { return difference == zoneOffset - camerasOffset }
        // Many cameras name no zone. All zones are whole quarters of an hour from UTC.
        return zoneOffset == 0 && difference % Self.quarterHour == 0 && date.mayBeSameMoment(as: camera.date)
    }

    /// The date to show where this repeats the camera's. Either may lack its fraction of a second.
    package func dateShown(by camera: ClockReading) -> CalendarDate {
        date.secondsSince1970 == camera.date.secondsSince1970 ? max(date, camera.date) : camera.date
    }
}
