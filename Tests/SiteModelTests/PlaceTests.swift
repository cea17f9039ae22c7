import Foundation
import MediaModel
import XCTest

@testable import SiteModel

final class PlaceTests: XCTestCase {
    private static let gazetteer = Gazetteer(
        towns: text(at: "../../Outlines/towns.txt"), countries: text(at: "../../Outlines/countries.txt"))

    private static func text(at path: String) -> String {
        let file = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appendingPathComponent(path)
        return (try? String(contentsOf: file.standardized, encoding: .utf8)) ?? ""
    }

    /// Of one tile at each position.
    private func places(at positions: [String], settings: String = "browse: [map]", keys: String = "") throws
        -> [String?]
    {
        let items = positions.enumerated().map { "- {text: T\($0), position: \"\($1)\", \(keys)}" }
        let files = ["gridsite.yaml": settings, "items.yaml": items.joined(separator: "\n")]
        return try XCTUnwrap(load(files, gazetteer: Self.gazetteer).site).items.map(\.whereTaken?.name)
    }

    /// The table is model-labelled, and the rules were not tuned on it.
    func testMostLandmarksGetTheTownThatAVisitorWouldName() throws {
        let rows = Self.text(at: "landmarks.tsv").parts(between: "\n").dropFirst().map { $0.parts(between: "\t") }
        let names = try places(at: rows.map { $0[1] })
        let misses = zip(rows, names).filter { $1?.parts(between: ",").first != $0[2] }.map { "\($0[0]): \($1 ?? "")" }
        XCTAssertEqual(rows.count, 50)
        XCTAssertLessThanOrEqual(misses.count, 7, "\(misses)")
    }

    func testAPositionIsInATownNearOneInACountryOrNowhere() throws {
        XCTAssertEqual(
            try places(at: ["48.858, 2.294", "60.32, 5.52", "64.99, -18.6", "35, -40", "1.29, 103.85"]),
            ["Paris, France", "near Bergen", "Iceland", nil, "Singapore"])
    }

    func testTheCountryComesFromTheBordersAndNotFromTheNearestTown() throws {
        // This is in the Jura, and Geneva is the nearest large town.
        XCTAssertEqual(try places(at: ["46.33, 5.90"], settings: "browse: [map]\nmap: {precision: 0.1}"), ["France"])
        XCTAssertNotEqual(try places(at: ["46.33, 5.90"]), ["near Geneva"])
    }

    func testAtABorderNoCountryIsGuessed() throws {
        // Hendaye, Haparanda and San Ysidro each lie across a border from a larger town.
        XCTAssertEqual(
            try places(at: ["43.36, -1.77", "65.83, 24.13", "32.55, -117.04"]).filter { $0?.contains(",") == true }, [])
        // Basel, Copenhagen and Singapore are rounded into a neighbour.
        let coarse = "browse: [map]\nmap: {precision: 1}"
        XCTAssertEqual(
            try places(at: ["47.56, 7.59", "55.68, 12.57", "1.29, 103.85"], settings: coarse), [nil, nil, nil])
    }

    func testCountriesHaveTheNamesThatPeopleUse() throws {
        XCTAssertEqual(try places(at: ["42.66, 21.16", "39.92, 116.39"]), ["Pristina, Kosovo", "Beijing, China"])
    }

    func testACoarsePositionNamesOnlyTheCountry() throws {
        for precision in [0.1, 1] {
            XCTAssertEqual(
                try places(at: ["48.858, 2.294"], settings: "browse: [map]\nmap: {precision: \(precision)}"), ["France"]
            )
        }
    }

    func testNamesAreInTheSitesLanguage() throws {
        XCTAssertEqual(
            try places(at: ["48.858, 2.294", "60.32, 5.52"], settings: "browse: [map]\nlanguage: de-CH"),
            ["Paris, Frankreich", "bei Bergen"])
    }

    func testNamesakesAreToldApartByTheirStates() throws {
        XCTAssertEqual(try places(at: ["45.52, -122.68"]), ["Portland, United States"])
        XCTAssertEqual(
            try places(at: ["45.52, -122.68", "43.66, -70.26"]),
            ["Portland, Oregon, United States", "Portland, Maine, United States"])
    }

    func testAWrittenOrBlankedPlaceStands() throws {
        XCTAssertEqual(
            try places(at: ["48.858, 2.294"], settings: "browse: [map, places]", keys: "place: Home"), ["Home"])
        XCTAssertEqual(try places(at: ["48.858, 2.294"], keys: "place: ''"), [nil])
        XCTAssertEqual(try places(at: ["48.858, 2.294"], keys: "place: Home"), [nil])
    }

    func testAPositionThatIsNotPublishedGivesNoName() throws {
        let zone = "map: {hide: [{near: [48.86, 2.29], km: 2}]}"
        for settings in ["browse: [map]\n\(zone)", "browse: [places]", "metadata: [position]", "title: No map"] {
            XCTAssertEqual(try places(at: ["48.858, 2.294"], settings: settings), [nil], settings)
        }
        for key in ["unlisted: true", "password: four long random words"] {
            let files = [
                "gridsite.yaml": "browse: [map]", "a/index.md": front(key),
                "a/items.yaml": "- {text: A, position: [48.9, 2.3]}",
            ]
            XCTAssertEqual(try load(files, gazetteer: Self.gazetteer).site?.items.map(\.whereTaken?.name), [nil], key)
        }
    }
}
