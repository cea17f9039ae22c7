import Foundation
import MediaModel

/// The EXIF of any picture, or the tags of a TIFF file.
struct Exif {
    private let main: TIFFDirectory
    private let photo: TIFFDirectory?

    init?(_ bytes: Bytes) {
        var structure = bytes
        // Some writers repeat the prefix.
        while structure.has("Exif\0") { structure = structure.dropFirst(6) }
        self.init(structure: structure)
    }

    init?(structure: any ByteSource) {
        guard let main = TIFFDirectory(structure) else { return nil }
        self.main = main
        photo = main.directory(Tag.photoDirectory)
    }

    var orientation: Int? { main.integer(Tag.orientation) }

    var declaresAdobeRGB: Bool {
        photo?.integer(Tag.colourSpace) != 1
            && photo?.directory(Tag.interoperabilityDirectory)?.text(Tag.interoperabilityIndex) == "R03"
    }

    var carriesPosition: Bool {
        guard let gps = main.directory(Tag.gpsDirectory) else { return false }
        return Self.hasPosition(gpsDirectory: gps)
    }

    /// A camera with no fix writes the directory, and leaves it empty or zero.
    static func hasPosition(gpsDirectory gps: TIFFDirectory) -> Bool {
        [Tag.latitude, Tag.longitude].contains { tag in
            guard let fractions = gps.data(tag) else { return false }
            return stride(from: 0, to: fractions.count, by: 8).contains { fractions.number(at: $0, width: 4) != 0 }
        }
    }

    var dateTaken: CalendarDate? { photo?.text(Tag.dateTaken).flatMap(CalendarDate.init(embedded:)) }

    var camera: CameraDescription {
        CameraDescription(
            make: main.text(Tag.make), model: main.text(Tag.model), lens: photo?.text(Tag.lens),
            focalLength: photo?.number(Tag.focalLength), aperture: photo?.number(Tag.aperture),
            seconds: photo?.number(Tag.exposureTime), iso: photo?.integer(Tag.iso))
    }

    var metadata: EmbeddedMetadata {
        var metadata = EmbeddedMetadata(
            title: windowsText(Tag.windowsTitle),
            captions: [main.text(Tag.description), windowsText(Tag.windowsComment)],
            keywords: windowsText(Tag.windowsKeywords)?.split(separator: ";").map(String.init) ?? [],
            date: dateTaken ?? photo?.text(Tag.dateDigitized).flatMap(CalendarDate.init(embedded:)), camera: camera,
            credits: [main.text(Tag.artist), main.text(Tag.copyright)])
        metadata.rating = rating
        return metadata
    }

    private var rating: Int? {
        let stars = main.number(Tag.rating)
        // A reject's -1, read without its sign.
        if stars == Double(UInt16.max) || stars == Double(UInt32.max) { return -1 }
        return Rating.stars(stars) ?? Rating.stars(percent: main.number(Tag.ratingPercent))
    }

    /// What Windows Explorer writes.
    private func windowsText(_ tag: Int) -> String? {
        main.data(tag).flatMap { String(bytes: $0, encoding: .utf16LittleEndian) }
    }

    private enum Tag {
        static let interoperabilityIndex = 0x0001
        static let latitude = 0x0002
        static let longitude = 0x0004
        static let description = 0x010e
        static let make = 0x010f
        static let model = 0x0110
        static let orientation = 0x0112
        static let artist = 0x013b
        static let rating = 0x4746
        static let ratingPercent = 0x4749
        static let copyright = 0x8298
        static let exposureTime = 0x829a
        static let aperture = 0x829d
        static let photoDirectory = 0x8769
        static let gpsDirectory = 0x8825
        static let iso = 0x8827
        static let dateTaken = 0x9003
        static let dateDigitized = 0x9004
        static let focalLength = 0x920a
        static let windowsTitle = 0x9c9b
        static let windowsComment = 0x9c9c
        static let windowsKeywords = 0x9c9e
        static let colourSpace = 0xa001
        static let interoperabilityDirectory = 0xa005
        static let lens = 0xa434
    }
}
