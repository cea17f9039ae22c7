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
        let dated = parts.filter { $0.metadata.date != nil }
        let local = dated.dropFirst().filter { !$0.metadata.isDateInUTC }
        var named: DateTaken? { Self.inName(fileName, of: parts, now: now) }
        let found: DateTaken?
        if let first = dated.first, let stated = DateTaken(in: first) {
            if first.metadata.isDateInUTC {
                let camera = local.compactMap(DateTaken.init(in:)).first { $0.date.mayBeSameMoment(as: stated.date) }
                let hints = [named, Self.ofMaking(parts)].compactMap { $0 }
                found = camera ?? hints.first { $0.tellsLocalTime(of: stated.date) } ?? stated
            } else {
                found = local.lazy.compactMap { Self.ofCamera($0, ifRepeatedBy: first) }.first ?? stated
            }
        } else {
            found = Self.ofMaking(parts) ?? named
        }
        guard let found else { return nil }
        self = found
    }

    private static func ofCamera(_ camera: RecordedMetadata.Part, ifRepeatedBy first: RecordedMetadata.Part)
        -> DateTaken?
    {
        guard let stated = first.metadata.clockReading, let own = camera.metadata.clockReading, stated.repeats(own)
        else {
            return nil
        }
        return DateTaken(stated.dateShown(by: own), from: camera.source, at: camera.origin)
    }

    /// When the file was made, which for a scan is not when the picture was taken.
    private static func ofMaking(_ parts: [RecordedMetadata.Part]) -> DateTaken? {
        guard let part = parts.first(where: { $0.metadata.fileDate != nil }) else { return nil }
        return part.metadata.fileDate.map { DateTaken($0, from: .file, at: part.origin) }
    }

    private static func inName(_ name: String, of parts: [RecordedMetadata.Part], now: Int) -> DateTaken? {
        guard let date = CalendarDate(inName: name), date.secondsSince1970 <= now + secondsAhead else { return nil }
        return DateTaken(date, from: .file, at: parts.first { $0.source == .file }?.origin)
    }

    private init?(in part: RecordedMetadata.Part) {
        guard let date = part.metadata.date else { return nil }
        self.init(date, from: part.source, at: part.origin)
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
