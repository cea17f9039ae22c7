import MediaModel

/// When a picture was taken, by the clock on the spot.
///
/// Programs copy the camera's date into their own files, some of them in UTC. So the first source wins only where it
/// corrects the camera. Where it repeats it, the date is the camera's, and counts as the file's own.
struct DateTaken {
    /// Somewhere on earth it is already tomorrow.
    private static let secondsAhead = 86_400

    let date: CalendarDate
    let source: MetadataSource
    let origin: Origin?

    /// A name that holds a day after `now` holds a number that only looks like one.
    init?(among parts: [RecordedMetadata.Part], fileName: String, now: Int) {
        func named() -> DateTaken? {
            guard let date = CalendarDate(inName: fileName), date.secondsSince1970 <= now + Self.secondsAhead else {
                return nil
            }
            return DateTaken(date, from: .file, at: parts.first { $0.source == .file }?.origin)
        }
        func ofMaking() -> DateTaken? {
            parts.lazy.compactMap { part in
                part.metadata.fileDate.map { DateTaken($0, from: .file, at: part.origin) }
            }.first
        }
        let dated = parts.compactMap { part in part.metadata.clockReading.map { (part: part, reading: $0) } }
        guard let (first, reading) = dated.first else {
            guard let fallback = ofMaking() ?? named() else { return nil }
            self = fallback
            return
        }
        let stated = DateTaken(reading.date, from: first.source, at: first.origin)
        let local = dated.dropFirst().filter { !$0.part.metadata.isDateInUTC }
        if !first.metadata.isDateInUTC {
            let camera = local.first { reading.repeats($0.reading) }
            self = camera.map { DateTaken(reading.dateShown(by: $1), from: $0.source, at: $0.origin) } ?? stated
        } else if let (camera, shown) = local.first(where: { $0.reading.date.mayBeSameMoment(as: reading.date) }) {
            self = DateTaken(shown.date, from: camera.source, at: camera.origin)
        } else {
            self = [named(), ofMaking()].compactMap { $0 }.first { $0.tellsLocalTime(of: reading.date) } ?? stated
        }
    }

    private init(_ date: CalendarDate, from source: MetadataSource, at origin: Origin?) {
        self.date = date
        self.source = source
        self.origin = origin
    }

    private func tellsLocalTime(of universal: CalendarDate) -> Bool {
        let tellsMore = date.secondOfDay != nil || (date.day != nil && date.day != universal.day)
        return tellsMore && date.mayBeSameMoment(as: universal)
    }
}

extension EmbeddedMetadata {
    fileprivate var clockReading: ClockReading? { date.map { ClockReading($0, zoneOffset: zoneOffset) } }
}
