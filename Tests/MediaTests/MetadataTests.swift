import MediaModel
import XCTest

@testable import Media

final class MetadataTests: XCTestCase {
    func testDatesAsEachFormatWritesThem() {
        let morning = CalendarDate(year: 2024, month: 6, day: 2, secondOfDay: 9 * 3600 + 30 * 60)
        for text in [
            "2024:06:02 09:30:00", "2024-06-02T09:30+14:00", "2024-06-02T09:30:00Z", "20240602 093000-0700",
        ] {
            XCTAssertEqual(CalendarDate(embedded: text), morning, text)
        }
        XCTAssertEqual(CalendarDate(embedded: "2024-06-02T09:30:00.25Z")?.millisecond, 250)
        XCTAssertEqual(CalendarDate(mailStyle: "Sun, 2 Jun 2024 09:30:00 GMT"), morning)
        XCTAssertEqual(CalendarDate(secondsSince1970: 1_717_320_600), morning)
        XCTAssertEqual(CalendarDate(secondsSince1970: -1)?.isoDay, "1969-12-31")
        XCTAssertEqual(CalendarDate(embedded: "19870000"), CalendarDate(year: 1987))
        XCTAssertEqual(CalendarDate(embedded: "2024-06"), CalendarDate(year: 2024, month: 6))
        for text in ["0000:00:00 00:00:00", "    :  :     :  :  ", "", "2023:02:29 10:00:00", "June"] {
            XCTAssertNil(CalendarDate(embedded: text), text)
        }
    }

    func testBoilerplateIsToldFromWords() {
        let camera = CameraDescription(make: "NIKON", model: "COOLPIX P500")
        let filled = [
            "OLYMPUS DIGITAL CAMERA", "SAMSUNG", "SONY DSC", "KONICA MINOLTA DIGITAL CAMERA", "DIGITAL CAMERA",
            "SAMSUNG CSC", "Exif_JPEG_420", "DCIM\\100GOPRO\\GOPR0001.JPG", "COOLPIX P500", "<Samsung L100>", "default",
        ]
        let written = ["Olympus", "My first digital camera", "Samsung headquarters", "Camera", "<3", "1984", "No"]
        XCTAssertEqual((filled + written).filter(StockText(camera: camera).isStock), filled)
    }

    func testGeotagsGoWhereverTheyStand() {
        let keywords = [
            "ice; geo:lat=48.1234; geo:lon=11.5", "sky,GEO:LAT=48,1234,geo:lon=-11.5,geotagged,sea", "geo:48.1,-11.5",
            "exif:GPSLatitude=48.1", "Paris, France", "exif:lens=50",
        ]
        XCTAssertEqual(
            EmbeddedMetadata([MetadataBlock(keywords: keywords)]).tags,
            ["ice", "sky", "sea", "Paris, France", "exif:lens=50"])
        XCTAssertEqual(Geotags.removed(from: "A lake geo:lat=48.1 geo:lon = 11.5 at dawn"), "A lake at dawn")
        XCTAssertFalse(Geotags.appear(in: "Geo: a history, at 10:30"))
    }

    func testCameraAndExposure() {
        let full = CameraDescription(
            make: "Canon", model: "Canon EOS 7D", lens: "EF 50mm f/1.8", focalLength: 50, aperture: 1.8, seconds: 0.004,
            iso: 100)
        XCTAssertEqual(full.equipment, "Canon EOS 7D, EF 50mm f/1.8")
        XCTAssertEqual(full.exposure, "50 mm, f/1.8, 1/250 s, ISO 100")
        let manual = CameraDescription(
            make: "Apple ", model: "iPhone 4", lens: "----", focalLength: 0, aperture: .nan, seconds: 2.5, iso: 0)
        XCTAssertEqual(manual.equipment, "Apple iPhone 4")
        XCTAssertEqual(manual.exposure, "2.5 s")
    }

    func testCamerasGoByTheirBrand() {
        let cameras = [
            ("EASTMAN KODAK COMPANY", "DC4800", "Kodak DC4800"),
            ("Hewlett-Packard", "Photosmart R707", "HP Photosmart R707"),
            ("OM Digital Solutions", "OM-1", "OM System OM-1"), ("NIKON CORPORATION", "NIKON D500", "NIKON D500"),
            ("RICOH IMAGING COMPANY, LTD.", "PENTAX K-1", "PENTAX K-1"), ("Phase One", "IQ4", "Phase One IQ4"),
            ("OLYMPUS IMAGING CORP.", "E-M5", "OLYMPUS E-M5"), ("Leica Camera AG", "M10", "Leica M10"),
        ]
        for (make, model, body) in cameras { XCTAssertEqual(CameraDescription(make: make, model: model).body, body) }
    }

    func testAFormThatWasNeverFilledInIsNoCredit() {
        let stock = StockText(camera: CameraDescription(make: "Canon", model: "X1"))
        for credit in ["unknown", "Copyright 2009", "Copyright,Spreadtrum,2011", "Picasa", "(C) Canon Inc.", "    "] {
            XCTAssertNil(stock.first(.name, of: [credit]), credit)
        }
        for credit in ["© 2009 Field Notes", "A. C.", "Canon Street Studio"] {
            XCTAssertEqual(stock.first(.name, of: [credit]), credit)
        }
    }

    func testOnlyProfilesBeyondSRGBAreWide() throws {
        let nearlySRGB = try XCTUnwrap(ColourProfile.matching(ColourCodes(primaries: 1, transfer: 4)))
        let wide = [TestPicture.displayP3, try XCTUnwrap(ColourProfile.adobeRGB)]
        XCTAssertEqual((wide + [nearlySRGB, [1, 2, 3]]).map(ColourProfile.isWide), [true, true, false, false])
    }

    func testMutatedHeadersNeverCrash() throws {
        var state: UInt64 = 1
        func random(below limit: Int) -> Int {
            state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            return Int(state >> 33) % limit
        }
        let xmp = """
            http://ns.adobe.com/xap/1.0/\0<r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><r:Description \
            xmlns:e="http://ns.adobe.com/exif/1.0/" e:FNumber="9/2" e:DateTimeOriginal="2024-06-02T09:30"/></r:RDF>
            """
        let iptc = "Photoshop 3.0\08BIM\u{4}\u{4}\0\0\0\0\0\u{a}\u{1c}\u{2}\u{5}\0\u{5}Title"
        let plain = try TestPicture(width: 8, height: 8).jpeg(orientation: 6)
        let segments = [(0xe1, xmp), (0xed, iptc)].flatMap { [0xff, $0, 0, UInt8($1.utf8.count + 2)] + $1.utf8 }
        let original = Array(plain[..<2] + segments + plain[2...])
        let found = try PictureHeader(original, format: .jpeg).metadata()
        XCTAssertEqual([found.texts[.title], found.texts[.exposure]], ["Title", "f/4.5"])

        for _ in 0..<3000 {
            var bytes = original
            for _ in 0...random(below: 3) {
                bytes[random(below: segments.count + 60)] = [0, 0xff, UInt8(random(below: 256))][random(below: 3)]
            }
            if random(below: 4) == 0 { bytes.removeLast(random(below: bytes.count)) }
            _ = FileFormat(start: bytes[...])
            _ = try? PictureHeader(bytes, format: .jpeg).metadata()
        }
    }
}

final class ZoneTests: XCTestCase {
    func testTheZoneAtTheEndOfATime() {
        let offsets = ["2022-12-31T16:30:00Z": 0, "2022-12-31T16:30+05:45": 20_700, "-0700": -25_200, "+08:00": 28_800]
        for (text, offset) in offsets { XCTAssertEqual(zoneOffset(endingIn: text), offset, text) }
        for text in ["2022-12-31", "2022-12-31T16:30", "2022-12-31T16:30:00.25", "   :  ", ""] {
            XCTAssertNil(zoneOffset(endingIn: text), text)
        }
    }

    func testXMPThatRepeatsTheCamerasMomentInUTC() {
        let xmp = MetadataBlock(dateTaken: CalendarDate(embedded: "2022-12-31T16:30:00"), zoneOffset: 0)
        let exif = MetadataBlock(dateTaken: CalendarDate(embedded: "2023:01:01 00:30:00"), zoneOffset: 28_800)
        XCTAssertEqual(EmbeddedMetadata([xmp, exif]).date?.isoDay, "2023-01-01")
    }
}
