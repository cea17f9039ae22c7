import XCTest

@testable import Media

final class SweepTests: CacheTestCase {
    private func exist(_ paths: [String]) -> [Bool] { paths.map(FileManager.default.fileExists) }

    func testWhatASiteLetsGoOfIsShedAMonthLater() throws {
        try photo(in: "site")
        let files = try build("site", edges: [12, 48]).files
        try passDays(200)
        try build("site", edges: [48])
        try passDays(29)
        try build("site", edges: [48])
        XCTAssertEqual(exist(files), [true, true])
        try passDays(2)
        try build("site", edges: [48])
        XCTAssertEqual(exist(files), [false, true])
    }

    func testAnotherSiteKeepsItsRenditionsForAYear() throws {
        try photo(in: "seldom")
        try photo(in: "often", variant: 1)
        let files = try build("seldom").files
        try passDays(364)
        try build("often")
        XCTAssertEqual(exist(files), [true, true])
        try passDays(2)
        XCTAssertEqual(try build("often").encoded, 0)
        XCTAssertEqual(exist(files), [false, false])
    }

    func testWhatOneSiteDropsStaysForAnotherThatUsesIt() throws {
        try photo(in: "one")
        try photo(in: "two")
        try build("one")
        let files = try build("two").files
        try photo(in: "one", variant: 1)
        try build("one")
        try passDays(100)
        try build("one")
        XCTAssertEqual(exist(files), [true, true])
    }

    func testADeletedSiteLeavesNothingAndOtherPeoplesFilesStay() throws {
        try photo(in: "kept", variant: 1)
        try build("kept")
        let before = cachedFiles()
        try photo(in: "deleted")
        let rendition = try build("deleted").files[0]
        let foreign = [
            "\(cache)/notes.txt", "\(rendition[...(rendition.lastIndex(of: "/") ?? rendition.startIndex)])mine",
        ]
        for path in foreign + ["\(rendition).0123.tmp"] {
            _ = FileManager.default.createFile(atPath: path, contents: Data())
        }
        try FileManager.default.removeItem(atPath: "\(root)/deleted")
        try passDays(31)
        try build("kept")
        XCTAssertEqual(cachedFiles(), (before + foreign).sorted())
    }
}
