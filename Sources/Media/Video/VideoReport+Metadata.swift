import Foundation
import MediaModel

extension VideoReport {
    var metadata: EmbeddedMetadata {
        var said = MetadataBlock()
        said.texts[.title] = [tag("title")]
        said.texts[.caption] = [tag("description")]
        said.keywords = tag("keywords")?.split(separator: ",").map(String.init) ?? []
        said.keywordPaths = keywords
        said.camera = CameraDescription(
            make: tag("make") ?? tag("com.android.manufacturer"), model: tag("model") ?? tag("com.android.model"))
        said.texts[.creator] = [tag("artist") ?? tag("author")]
        said.texts[.copyright] = [tag("copyright")]
        said.dateCreated = localDate
        said.position =
            [tag("location.ISO6709"), tag("location")].lazy.compactMap { $0.flatMap(Position.init(iso6709:)) }.first

        var metadata = EmbeddedMetadata([xmp?.metadataBlock, said].compactMap { $0 })
        if metadata.date == nil, let universalDate {
            metadata.date = universalDate
            metadata.isDateInUTC = true
        }
        metadata.date = metadata.date ?? date("date")
        return metadata
    }

    /// As the clock on the spot showed it, like a photo's.
    private var localDate: CalendarDate? {
        if let apples = date("creationdate") { return apples }
        if let stated = date("date"), stated.secondOfDay != nil, tag("date")?.hasSuffix("Z") == false { return stated }
        guard let universalDate, let offset else { return nil }
        return CalendarDate(secondsSince1970: universalDate.secondsSince1970 + offset)
    }

    private var universalDate: CalendarDate? { date("creation_time") }

    /// In seconds, from such a tag as Samsung's `com.samsung.android.utc_offset`: `-0700`.
    private var offset: Int? {
        let name = format.tags?.keys.filter { $0.lowercased().hasSuffix("utc_offset") }.min()
        return name.flatMap { format.tags?[$0] }.flatMap(zoneOffset(endingIn:))
    }

    /// A clock that was never set counts from 1601, 1904 or 1970, and west of Greenwich it shows the day before.
    private func date(_ name: String) -> CalendarDate? {
        guard let date = tag(name).flatMap(CalendarDate.init(embedded:)) else { return nil }
        let isUnset = date.year <= 1904 || date.year == 1970 || date.isoDay == "1969-12-31"
        return isUnset ? nil : date
    }

    /// Matroska writes its tags in capitals.
    private func tag(_ name: String) -> String? {
        ["com.apple.quicktime.\(name)", name, name.uppercased()].lazy.compactMap { format.tags?[$0] }.first
    }
}
