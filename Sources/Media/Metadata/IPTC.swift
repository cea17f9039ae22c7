import CIptc
import Foundation
import MediaModel

/// The application record of an IPTC IIM block.
struct IPTC {
    private var fields: [UInt32: [String]] = [:]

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
            // The character-set tag is so often absent or wrong that the text decides: Latin-1 is seldom valid UTF-8.
            let text = String(validating: value, as: UTF8.self) ?? String(bytes: value, encoding: .windowsCP1252)
            fields[entry.tag.rawValue, default: []].append(text ?? String(value.map { Character(Unicode.Scalar($0)) }))
        }
    }

    var carriesPosition: Bool { fields.values.joined().contains(where: Geotags.appear) }

    var metadata: EmbeddedMetadata {
        func text(_ tag: IptcTag) -> String? { fields[tag.rawValue]?.first }
        let date = text(IPTC_TAG_DATE_CREATED).map { "\($0) \(text(IPTC_TAG_TIME_CREATED) ?? "")" }
        return EmbeddedMetadata(
            title: text(IPTC_TAG_OBJECT_NAME), captions: [text(IPTC_TAG_CAPTION), text(IPTC_TAG_HEADLINE)],
            keywords: fields[IPTC_TAG_KEYWORDS.rawValue] ?? [], date: date.flatMap(CalendarDate.init(embedded:)),
            camera: CameraDescription(),
            credits: [text(IPTC_TAG_BYLINE), text(IPTC_TAG_CREDIT), text(IPTC_TAG_COPYRIGHT_NOTICE)])
    }
}
