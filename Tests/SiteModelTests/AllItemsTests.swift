import XCTest

@testable import SiteModel

final class AllItemsTests: XCTestCase {
    private let scans = [
        "scans/index.md": front("all_items: {date: 1972, credit: Unknown, tags: [old]}"),
        "scans/a.jpg": "date=2024-06-02", "scans/b.jpg": "credit=Ann;tags=sea", "scans/below/c.jpg": "",
    ]

    func testItFillsWhatIsMissingAndReplacesTheFilesDate() throws {
        let items = try load(scans + ["best/items.yaml": "- ../scans/a.jpg"]).items
        let paths = ["/scans/a.jpg", "/best/a.jpg", "/scans/b.jpg", "/scans/below/c.jpg"]
        XCTAssertEqual(paths.map { items[$0]?.date?.isoDay }, ["1972", "1972", "1972", nil])
        XCTAssertEqual(paths.map { items[$0]?.credit }, ["Unknown", "Unknown", "Ann", nil])
        XCTAssertEqual(paths.map { items[$0]?.tags.map(\.name) }, [["old"], ["old"], ["sea"], []])
    }

    func testADateThatSomeoneHasCorrectedStands() throws {
        func date(_ more: [String: String]) throws -> String? {
            try load(scans + more).items["/scans/a.jpg"]?.date?.isoDay
        }
        XCTAssertEqual(try date(["scans/a.md": front("date: 1968")]), "1968")
        XCTAssertEqual(try date(["scans/a.xmp": "date=1968-05-01"]), "1968-05-01")
        XCTAssertEqual(try date(["scans/a.xmp": "date=2024-06-02"]), "1972")
    }

    func testTheWordsOfAnUnlistedAlbumStayThere() throws {
        let unlisted = ["scans/index.md": front("unlisted: true\nall_items: {date: 1972, credit: Client}")]
        let item = try load(scans + unlisted + ["best/items.yaml": "- ../scans/a.jpg"]).items["/best/a.jpg"]
        XCTAssertEqual([item?.id, item?.credit, item?.date?.isoDay], ["a.jpg", nil, nil])
    }

    func testItNeverChangesWhatIsPublished() throws {
        for keys in ["{hidden: true}", "{draft: true}", "{caption: ''}", "{tags: [private]}"] {
            try assertRefuses(
                ["a.jpg": "", "index.md": front("exclude_tags: [private]\nall_items: \(keys)")], "index.md:3: error: ")
        }
        let starred = try load(["a.jpg": "", "index.md": front("min_rating: 3\nall_items: {rating: 5}")])
        XCTAssertEqual(starred.items.count, 0)
        XCTAssertEqual(starred.messages.map { $0.hasPrefix("index.md:3: warning: unknown key") }, [true])
    }
}
