import Foundation
import MediaModel

/// The EXIF of any picture, or the tags of a TIFF file.
struct Exif {
    let main: TIFFDirectory
    /// The directory about the exposure.
    let photo: TIFFDirectory?
    let gps: TIFFDirectory?
}

extension Exif {
    init?(_ bytes: Bytes) {
        var structure = bytes
        // Some writers repeat the prefix.
        while structure.has("Exif\0") { structure = structure.dropFirst(6) }
        self.init(structure: structure)
    }

    init?(structure: any ByteSource) {
        guard let main = TIFFDirectory(structure) else { return nil }
        self.init(main: main, photo: main.directory(Tag.photoDirectory), gps: main.directory(Tag.gpsDirectory))
    }

    var orientation: Int? { main.integer(Tag.orientation) }

    var declaresAdobeRGB: Bool {
        photo?.integer(Tag.colourSpace) != 1
            && photo?.directory(Tag.interoperabilityDirectory)?.text(Tag.interoperabilityIndex) == "R03"
    }

    var carriesPosition: Bool { gps.map(Self.hasPosition) ?? false }

    /// A camera with no fix writes the directory, and leaves it empty or zero.
    static func hasPosition(gpsDirectory gps: TIFFDirectory) -> Bool {
        [Tag.latitude, Tag.longitude].contains { tag in
            guard let fractions = gps.data(tag) else { return false }
            return stride(from: 0, to: fractions.count, by: 8).contains { fractions.number(at: $0, width: 4) != 0 }
        }
    }

    var makerNote: Bytes? { photo?.data(Tag.makerNote) }

    /// A TIFF file keeps the other blocks among its tags.
    var xmpPacket: Bytes? { main.data(Tag.xmp) }
    var iptcBlock: Bytes? { main.data(Tag.iptc) }

    func metadataBlock(in codePage: CodePage) -> MetadataBlock {
        var reader = TextReader(codePage)
        var said = MetadataBlock()
        said.texts[.title] = [windowsText(Tag.windowsTitle), reader.text(photo?.textBytes(Tag.title))]
        said.texts[.caption] = [reader.text(main.textBytes(Tag.description)), windowsText(Tag.windowsComment)]
        said.keywords = windowsText(Tag.windowsKeywords)?.split(separator: ";").map(String.init) ?? []
        said.dateTaken = date(Tag.dateTaken, fraction: Tag.fractionTaken)
        said.dateCreated = date(Tag.dateDigitized, fraction: Tag.fractionDigitized)
        said.zoneOffset = photo?.text(Tag.zoneTaken).flatMap(zoneOffset(endingIn:))
        said.texts[.creator] = [reader.text(main.textBytes(Tag.artist) ?? photo?.textBytes(Tag.photographer))]
        said.texts[.copyright] = [reader.text(main.textBytes(Tag.copyright))]
        said.rating = rating
        said.position = gps.flatMap(Position.init(gpsDirectory:))
        said.hasLegacyText = reader.hasMetLegacyText
        said.camera = CameraDescription(
            make: main.text(Tag.make), model: main.text(Tag.model) ?? main.text(Tag.modelInDNG),
            lens: reader.text(photo?.textBytes(Tag.lens)),
            focalLength: exposureNumber(Tag.focalLength), aperture: exposureNumber(Tag.aperture),
            seconds: exposureNumber(Tag.exposureTime), iso: iso)
        return said
    }

    /// Some RAW formats keep these in the first directory.
    private func exposureNumber(_ tag: Int) -> Double? { photo?.number(tag) ?? main.number(tag) }

    private var iso: Int? {
        let speeds = [Tag.iso, Tag.recommendedExposure, Tag.standardSensitivity, Tag.isoSpeed]
        return CameraDescription.iso(among: speeds.map { photo?.integer($0) ?? main.integer($0) })
    }

    private func date(_ tag: Int, fraction fractionTag: Int) -> CalendarDate? {
        guard var date = (photo?.text(tag) ?? main.text(tag)).flatMap(CalendarDate.init(embedded:)) else { return nil }
        if let digits = photo?.textBytes(fractionTag) { date.millisecond = CalendarDate.milliseconds(fraction: digits) }
        return date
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

    enum Tag {
        static let interoperabilityIndex = 0x0001
        static let latitudeReference = 0x0001
        static let latitude = 0x0002
        static let longitudeReference = 0x0003
        static let longitude = 0x0004
        static let gpsStatus = 0x0009
        static let description = 0x010e
        static let make = 0x010f
        static let model = 0x0110
        static let orientation = 0x0112
        static let artist = 0x013b
        static let xmp = 0x02bc
        static let rating = 0x4746
        static let ratingPercent = 0x4749
        static let copyright = 0x8298
        static let exposureTime = 0x829a
        static let aperture = 0x829d
        static let iptc = 0x83bb
        static let photoDirectory = 0x8769
        static let gpsDirectory = 0x8825
        static let iso = 0x8827
        static let standardSensitivity = 0x8831
        static let recommendedExposure = 0x8832
        static let isoSpeed = 0x8833
        static let dateTaken = 0x9003
        static let dateDigitized = 0x9004
        static let zoneTaken = 0x9011
        static let focalLength = 0x920a
        static let makerNote = 0x927c
        static let fractionTaken = 0x9291
        static let fractionDigitized = 0x9292
        static let windowsTitle = 0x9c9b
        static let windowsComment = 0x9c9c
        static let windowsKeywords = 0x9c9e
        static let colourSpace = 0xa001
        static let interoperabilityDirectory = 0xa005
        static let lens = 0xa434
        static let title = 0xa436
        static let photographer = 0xa437
        static let modelInDNG = 0xc614
    }
}
