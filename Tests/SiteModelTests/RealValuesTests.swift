import Foundation
import XCTest

@testable import SiteModel

/// Files as other programs write them, and as people type them.
final class RealValuesTests: XCTestCase {
    private func day(_ files: [String: String]) throws -> String? { try home(files).items[0].date?.isoDay }

    func testASidecarThatRepeatsTheMomentInAnotherZoneCorrectsNothing() throws {
        let camera = "date=2023-01-01 00:30:00"
        let cases = [
            (";zone=8", "date=2022-12-31 16:30:00;zone=0", "2023-01-01"),
            (";zone=8", "date=2022-12-31 17:30:00;zone=1", "2023-01-01"),
            ("", "date=2022-12-31 16:30:00;zone=0", "2023-01-01"),
            (";zone=8", "date=2022-12-31 23:30:00;zone=8", "2022-12-31"),
            ("", "date=2022-12-31 16:30:00", "2022-12-31"),
        ]
        for (zone, sidecar, expected) in cases {
            XCTAssertEqual(try day(["a.jpg": camera + zone, "a.xmp": sidecar]), expected, sidecar)
        }
    }

    func testANameHoldsNoDayThatIsYetToCome() throws {
        let nextYear = Calendar(identifier: .gregorian).component(.year, from: Date()) + 1
        XCTAssertNil(try day(["IMG_\(nextYear)0301_160103_478.jpg": ""]))
        XCTAssertEqual(try day(["IMG_20190301_160103_478.jpg": ""]), "2019-03-01")
    }

    func testASidecarIsForTheEndingThatItNames() throws {
        func titles(for ending: String) throws -> [String?] {
            try home(["a.jpeg": "", "a.png": "", "a.xmp": "title=Harbour;for=\(ending)"]).items.map(\.title)
        }
        XCTAssertEqual(try titles(for: "jpg"), ["Harbour", nil])
        XCTAssertEqual(try titles(for: "png"), [nil, "Harbour"])
        XCTAssertEqual(try titles(for: "nef"), ["Harbour", "Harbour"])
    }

    func testAColumnHasOneSeparator() throws {
        let sheet = "image,people,tags\na.jpg,\"Hartley, John\",\"x, y\"\nb.jpg,\"Hartley, John; Vane, Ada\",z"
        let items = try home(["gridsite.yaml": "browse: [people]", "a.jpg": "", "b.jpg": "", "items.csv": sheet]).items
        XCTAssertEqual(items.map { $0.people.map(\.name) }, [["Hartley, John"], ["Hartley, John", "Vane, Ada"]])
        XCTAssertEqual(items[0].tags.map(\.name), ["x", "y"])
    }

    func testAPositionFromTwoColumns() throws {
        let sheet = ["a.jpg": "", "b.jpg": "", "items.csv": "image;GPS Lat;Longitude\na.jpg;60,39;5,32 W\nb.jpg;;"]
        for columns in ["[GPS Lat, Longitude]", "[longitude, gps lat]"] {
            let settings = ["gridsite.yaml": "browse: [map]\nfields: {position: {column: \(columns)}}"]
            let positions = try home(sheet + settings).items.map { $0.position.map { [$0.latitude, $0.longitude] } }
            XCTAssertEqual(positions, [[60.39, -5.32], nil])
            for half in ["60,39;", ";5,32"] {
                let result = try load(sheet + settings + ["items.csv": "image;GPS Lat;Longitude\na.jpg;\(half)"])
                XCTAssertNil(result.items["/a.jpg"]?.position)
                XCTAssert(result.messages.contains { $0.hasPrefix("items.csv:2: warning: position is no point") })
            }
        }
        let offer = "fields: {position: {column: [\"GPS Lat\", Longitude]}}"
        XCTAssert(try load(sheet + ["gridsite.yaml": "browse: [map]"]).messages.contains { $0.hasSuffix(offer) })
        try assertReports(sheet)
    }

    func testTakeoutsFileAboutAnAlbumInAnyLanguage() throws {
        let record = #"{"title": "a.jpg", "photoTakenTime": {"timestamp": "1563105600"}}"#
        let files = ["x/a.jpg": "", "x/a.jpg.json": record, "x/comments.json": #"[{"title": "No"}]"#]
        for name in ["метаданни.json", "metadata(1).json"] {
            XCTAssertEqual(
                try home(files + ["x/" + name: #"{"title": "Ann's day"}"#]).albums[0].info.title, "Ann's day")
        }
        XCTAssertEqual(try home(["x/a.jpg": "", "x/data.json": #"{"title": "No"}"#]).albums[0].info.title, "x")
    }

    func testWordsThatYAMLTakesForACommentAreNotLostInSilence() throws {
        for line in ["title: Studie #2", "title: #1 fan", "caption: Dusk #beach"] {
            try assertReports(["a.jpg": "", "items.yaml": "- image: a.jpg\n  \(line)"], "items.yaml:2: warning: the ")
        }
        for line in ["title: Studie # the second", "title: 'Studie #2'", "title: Studie#2", "span: 1 #wide"] {
            try assertReports(["a.jpg": "", "items.yaml": "- image: a.jpg\n  \(line)"])
        }
    }

    func testADateIsNoNumberedList() throws {
        func caption(_ text: String) throws -> String? {
            try home(["a.jpg": "", "a.md": text]).items[0].caption?.sketch
        }
        XCTAssertEqual(try caption("14. Juni, am See"), "<p>14. Juni, am See</p>")
        XCTAssertEqual(try caption("14. Juni\n\n20. 6. 2024"), "<p>14. Juni</p>\n<p>20. 6. 2024</p>")
        XCTAssertEqual(try caption("1. Ann\n2. May")?.hasPrefix("<ol>"), true)
    }
}
