/// What a photo app needs of a download, to file it under its day and to show it as it is meant.
package struct Filing: Sendable {
    /// When the picture was taken, as `2019-07-14T12:00:00`.
    package let moment: String?
    package let sphere: Sphere?

    /// Nil if there is nothing to say. A date counts only if it names its day exactly.
    package init?(date: CalendarDate?, sphere: Sphere?) {
        moment = date.flatMap(Self.moment)
        self.sphere = sphere
        if moment == nil, sphere == nil { return nil }
    }

    /// These stand for it in a rendition's name.
    var texts: [String] { [moment ?? "", sphere?.text ?? ""] }

    private static func moment(of date: CalendarDate) -> String? {
        guard date.inexact == nil, date.day != nil else { return nil }
        // An app may shift the time into its own zone, and noon then stays on its day.
        let second = date.secondOfDay ?? 12 * 3600
        let time = [second / 3600, second / 60 % 60, second % 60].map { String(100 + $0).dropFirst() }
        return date.isoDay + "T" + time.joined(separator: ":")
    }
}

/// How a panorama is wrapped around the viewer, in the terms of Google's Photo Sphere XMP.
package struct Sphere: Hashable, Sendable {
    /// The values by their names, such as `ProjectionType`.
    package var properties: [String: String]

    package init(properties: [String: String]) {
        self.properties = properties
    }

    /// All of it as one text, which is the same in every process.
    package var text: String { properties.map { "\($0)=\($1)" }.sorted().joined(separator: " ") }
}
