import Foundation

/// Positions that stand in a file as text.
enum WrittenPosition {
    /// A property such as `exif:GPSLatitude="64,4.2N"`, whether or not the XML around it is sound.
    static func isInXMP(_ bytes: Bytes) -> Bool {
        [":GPSLatitude", ":GpsLatitude"].contains { name in
            bytes.offsets(of: name).contains { offset in
                let rest = bytes.dropFirst(offset + name.utf8.count).prefix(32)
                guard let value = rest.after("=\"") ?? rest.after("='") ?? rest.after(">") else { return false }
                return isCoordinate(value)
            }
        }
    }

    /// Whether it starts with a number other than zero, which is what a camera with no fix writes.
    static func isCoordinate(_ value: Bytes) -> Bool {
        let number = value.prefix { "0123456789+-., ".utf8.contains($0) }
        return number.contains { "123456789".utf8.contains($0) }
    }

    /// In the subtitles of a drone or a dashboard camera.
    static func isInTelemetry(_ bytes: Bytes) -> Bool {
        // Were the pattern ever refused, nothing would pass unseen.
        guard let telemetry else { return true }
        // In pieces that overlap, since an hour of telemetry is tens of megabytes.
        let length = 1 << 16
        return stride(from: 0, to: bytes.count, by: length).contains { start in
            let text = String(decoding: bytes.dropFirst(start).prefix(length + 128), as: UTF8.self)
            return telemetry.firstMatch(in: text, range: NSRange(location: 0, length: text.utf16.count)) != nil
        }
    }

    /// Swift's own `Regex` cannot look behind.
    private static let telemetry = try? NSRegularExpression(pattern: telemetryPattern)

    /// A number with decimals, other than zero.
    private static let degrees = #"(?!0*\.0*(?!\d))\d{1,3}\.\d{3,}"#

    private static let telemetryPattern = [
        // GPS(8.6146, 47.3769, 19), HOME(W: 122.084, …) and [latitude: 59.3023]
        #"(?i:(?:gps|home|rtk|lat|latitude|lon|lng|longt?itude) ?[(:=] ?(?:[NSEW]:? ?)?[-+]?)"# + degrees,
        // N47.3769 E8.6146, and 47.3769, 8.6146
        #"[NS][ :]{0,2}"# + degrees + #"[ ,]+[EW][ :]{0,2}\d"#,
        #"(?<![\d.:])(?=\d+\.\d{4})"# + degrees + #"(?:°? ?[NS],?|°?,) ?[-+]?\d{1,3}\.\d{4}"#,
        // NMEA: $GPRMC,123519,A,4807.038,N
        #"G[PN](?:RMC|GGA|GLL),[^\n]{0,24}?(?!0000\.0*,)\d{4}\.\d+,[NS]"#,
    ].joined(separator: "|")
}
