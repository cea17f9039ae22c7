import MediaModel
import XCTest

@testable import Media

/// Names, faces, places and spheres, as photo managers write them in XMP.
final class SubjectTests: XCTestCase {
    private func metadata(_ attributes: String = "", _ properties: String = "") throws -> EmbeddedMetadata {
        let spaces = [
            "rdf": XMP.Namespace.rdf, "dc": XMP.Namespace.dublinCore, "exif": XMP.Namespace.exif,
            "ext": XMP.Namespace.iptcExtension, "digiKam": XMP.Namespace.digiKam, "ps": XMP.Namespace.photoshop,
            "lr": "http://ns.adobe.com/lightroom/1.0/", "rs": "http://www.metadataworkinggroup.com/schemas/regions/",
            "GPano": "http://ns.google.com/photos/1.0/panorama/",
        ]
        let declarations = spaces.map { "xmlns:\($0)='\($1)'" }.joined(separator: " ")
        let text = "<rdf:RDF \(declarations)><rdf:Description \(attributes)>\(properties)</rdf:Description></rdf:RDF>"
        return try XCTUnwrap(XMP(Bytes(text.utf8))).asSidecar.metadata
    }

    private func bag(_ name: String, _ values: String...) -> String {
        "<\(name)><rdf:Bag>" + values.map { "<rdf:li>\($0)</rdf:li>" }.joined() + "</rdf:Bag></\(name)>"
    }

    func testACopyOfANameIsNoTag() throws {
        let person = bag("ext:PersonInImage", "Ada Vane")
        let cases = [
            ("Ada Vane", person), ("ada vane", person), ("Vane, Ada", person), ("Friends/Ada Vane", person),
            ("Friends|Ada Vane", person), ("People/Ada Vane", ""),
            ("Ada Vane", bag("digiKam:TagsList", "Personen/Familie/Ada Vane")),
            ("Ada Vane", bag("lr:hierarchicalSubject", "People|Ada Vane", "Places|beach")),
        ]
        for (keyword, more) in cases {
            let found = try metadata("", bag("dc:subject", keyword, "beach", "weather vane") + more)
            XCTAssertEqual([found].withoutNames(found.tags), ["beach", "weather vane"], keyword + more)
            XCTAssertTrue(found.tags.contains(keyword))
        }
    }

    func testBareNumbersTakeTheHemispheresOfAPositionThatTheyRepeat() throws {
        func position(_ latitude: String, _ longitude: String) throws -> Position {
            try XCTUnwrap(metadata("exif:GPSLatitude='\(latitude)' exif:GPSLongitude='\(longitude)'").position)
        }
        let rio = try position("22.95S", "43.21W")
        for (latitude, longitude) in [("22.95", "43.21"), ("22.95S", "43.21"), ("22.95", "43.21W")] {
            XCTAssertEqual(try position(latitude, longitude).settled(by: rio), rio)
            XCTAssertTrue(try position(latitude, longitude).readings.contains(rio))
        }
        for (latitude, longitude) in [("22.95N", "43.21E"), ("-22.95", "43.21"), ("48.85", "2.29")] {
            XCTAssertEqual(try position(latitude, longitude).settled(by: rio), try position(latitude, longitude))
        }
    }

    func testTheSizeThatFacesWereMarkedOnCountsOnlyIfTheirShapeAgrees() throws {
        func aspect(ofBox box: String) throws -> Double? {
            let regions =
                "<rs:Regions rdf:parseType='Resource'><rs:AppliedToDimensions rs:w='3000' rs:h='4000'/>"
                + bag("rs:RegionList", "<rdf:Description><rs:Area rs:x='0.2' rs:y='0.5' \(box)/></rdf:Description>")
                + "</rs:Regions>"
            return try XCTUnwrap(metadata("", regions).faces).aspect
        }
        XCTAssertEqual(try aspect(ofBox: "rs:w='0.2' rs:h='0.16'"), 0.75)
        for box in ["rs:w='0.16' rs:h='0.2'", "rs:w='0.1' rs:h='0.1'", ""] { XCTAssertNil(try aspect(ofBox: box), box) }
    }

    func testAPlaceKeepsItsStateApart() throws {
        let found = try metadata("ps:City='Portland' ps:State='Maine' ps:Country='USA'")
        XCTAssertEqual([found.texts[.place], found.texts[.placeWithState]], ["Portland, USA", "Portland, Maine, USA"])
        XCTAssertNil(try metadata("ps:City='Berlin' ps:State='Berlin'").texts[.placeWithState])
    }

    func testOnlyASpheresGeometryIsKept() throws {
        let sphere = "GPano:ProjectionType='equirectangular' "
        let more = "GPano:FullPanoWidthPixels='800' GPano:CroppedAreaTopPixels='zz' GPano:PoseHeadingDegrees='12'"
        XCTAssertEqual(
            try metadata(sphere + more).sphere?.text,
            "FullPanoWidthPixels=800 ProjectionType=equirectangular UsePanoramaViewer=True")
        XCTAssertNil(try metadata(sphere + "GPano:UsePanoramaViewer='False'").sphere)
    }
}
