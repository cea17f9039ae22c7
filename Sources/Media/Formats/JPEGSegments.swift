/// What a JPEG holds before its first scan.
struct JPEGSegments {
    struct Segment {
        var marker: UInt8
        var body: Bytes
        /// In the file, from its marker on.
        var place: Range<Int>

        /// A comment, or an application's segment other than Adobe's, which says how colours are stored.
        var isMetadata: Bool { marker == 0xfe || ((0xe0...0xef).contains(marker) && marker != 0xee) }
    }

    static let exifLabel = "Exif\0\0"
    static let xmpLabel = "http://ns.adobe.com/xap/1.0/\0"
    static let profileLabel = "ICC_PROFILE\0"
    static let photoshopLabel = "Photoshop 3.0\0"
    static let multiPictureLabel = "MPF\0"

    private(set) var all: [Segment] = []
    /// Of the first scan's marker.
    let scanStart: Int

    /// Nil if the bytes end before the pixels start.
    init?(_ bytes: Bytes) {
        var rest = bytes.dropFirst(2)
        while true {
            // Decoders pass over stray bytes between segments, and padding before a marker.
            rest = rest.drop { $0 != 0xff }.drop { $0 == 0xff }
            guard let marker = rest.popFirst() else { return nil }
            let start = rest.startIndex - bytes.startIndex - 2
            if marker == 0xda {
                scanStart = start
                return
            }
            let standsAlone = marker <= 1 || (0xd0...0xd9).contains(marker)
            if standsAlone { continue }
            guard let length = rest.number(at: 0, width: 2), let body = rest.part(at: 2, count: max(0, length - 2))
            else { return nil }
            if !body.isEmpty { all.append(Segment(marker: marker, body: body, place: start..<start + 2 + length)) }
            rest = rest.dropFirst(length)
        }
    }

    /// What follows the label, in each segment that has it.
    func bodies(_ marker: UInt8, labelled label: String) -> [Bytes] {
        all.compactMap { $0.marker == marker ? $0.body.after(label) : nil }
    }

    /// Where the scans stop: at the end marker, or else at whatever follows them in its place.
    func endOfScans(in bytes: Bytes) -> (offset: Int, isMarked: Bool) {
        let isProgressive = all.contains { $0.marker == 0xc2 || $0.marker == 0xca }
        let betweenScans: [UInt8] = isProgressive ? [0xda, 0xc4, 0xcc, 0xdb, 0xdd, 0xfe] : [0xda, 0xc4, 0xdd, 0xdc]
        var rest = bytes.dropFirst(scanStart)
        while let found = rest.firstIndex(of: 0xff), found + 1 < rest.endIndex {
            let marker = rest[found + 1]
            rest = rest[found...]
            let offset = found - bytes.startIndex
            if marker == 0xd9 { return (offset, true) }
            if marker == 0 || marker == 0xff || (0xd0...0xd7).contains(marker) {
                rest = rest.dropFirst()
            } else if betweenScans.contains(marker), let length = rest.number(at: 2, width: 2), length < 1024 {
                rest = rest.dropFirst(2 + length)
            } else {
                return (offset, false)
            }
        }
        return (bytes.count, false)
    }

    /// For a JPEG from our own encoders. Metadata follows its JFIF segment, if it has one.
    static func splitForMetadata(_ bytes: [UInt8]) -> (head: [UInt8], rest: Bytes) {
        let first = JPEGSegments(bytes[...])?.all.first
        let end = first?.marker == 0xe0 ? first?.place.upperBound ?? 2 : 2
        return (Array(bytes.prefix(end)), bytes.dropFirst(end))
    }

    static func segment(_ marker: UInt8, label: String, _ body: some Sequence<UInt8>) -> [UInt8] {
        let contents = Array(label.utf8) + body
        return [0xff, marker] + [UInt8](contents.count + 2, width: 2) + contents
    }
}
