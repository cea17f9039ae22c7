import CIptc
import Foundation
import MediaModel

/// The application record of an IPTC IIM block.
struct IPTC {
    private var fields: [UInt32: [Bytes]] = [:]

    /// From the bare block, as in a TIFF, or from the Photoshop resources that hold it in a JPEG.
    init?(_ bytes: Bytes) {
        var block = Array(bytes)
        if bytes.has("Photoshop 3.0\0") {
            var length: UInt32 = 0
            let offset = iptc_jpeg_ps3_find_iptc(block, UInt32(block.count), &length)
            guard offset > 0, let part = bytes.part(at: Int(offset), count: Int(length)) else { return nil }
            block = Array(part)
        }
        guard !block.isEmpty, let data = iptc_data_new_from_data(block, UInt32(block.count)) else { return nil }
        defer { iptc_data_unref(data) }
        for entry in UnsafeBufferPointer(start: data.pointee.datasets, count: Int(data.pointee.count)) {
            guard let entry = entry?.pointee, entry.record == IPTC_RECORD_APP_2 else { continue }
            let value = UnsafeBufferPointer(start: entry.data, count: entry.data == nil ? 0 : Int(entry.size))
            fields[entry.tag.rawValue, default: []].append(Bytes(value))
        }
    }

    var carriesPosition: Bool {
        fields.values.joined().contains { Geotags.appear(in: String(decoding: $0, as: UTF8.self)) }
    }

    func metadataBlock(in codePage: CodePage) -> MetadataBlock {
        var reader = TextReader(codePage)
        func text(_ tag: IptcTag) -> String? { reader.text(fields[tag.rawValue]?.first) }
        func date(_ day: IptcTag, _ time: IptcTag) -> CalendarDate? {
            text(day).flatMap { CalendarDate(embedded: "\($0) \(text(time) ?? "")") }
        }
        var said = MetadataBlock()
        said.texts[.title] = [text(IPTC_TAG_OBJECT_NAME)]
        said.texts[.caption] = [text(IPTC_TAG_CAPTION), text(IPTC_TAG_HEADLINE)]
        said.keywords = fields[IPTC_TAG_KEYWORDS.rawValue, default: []].compactMap { reader.text($0) }
        said.dateCreated = date(IPTC_TAG_DATE_CREATED, IPTC_TAG_TIME_CREATED)
        said.fileDate = date(IPTC_TAG_DIGITAL_CREATION_DATE, IPTC_TAG_DIGITAL_CREATION_TIME)
        said.texts[.creator] = [text(IPTC_TAG_BYLINE)]
        said.texts[.credit] = [text(IPTC_TAG_CREDIT)]
        said.texts[.copyright] = [text(IPTC_TAG_COPYRIGHT_NOTICE)]
        let location = Location(
            sublocation: text(IPTC_TAG_SUBLOCATION), city: text(IPTC_TAG_CITY), state: text(IPTC_TAG_STATE),
            country: text(IPTC_TAG_COUNTRY_NAME))
        said.locations = location.map { [$0] } ?? []
        said.hasLegacyText = reader.hasMetLegacyText
        return said
    }
}
