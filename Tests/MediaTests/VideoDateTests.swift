import XCTest

@testable import Media

final class VideoDateTests: CacheTestCase {
    private func day(of path: String) throws -> String? { try open("site").probe(path).get().metadata.date?.isoDay }

    func testAHeaderFromBefore1970IsNotTakenForALaterDay() throws {
        var bytes = try SourceFile(path: video("a.mp4")).bytes()
        let field = try XCTUnwrap(bytes[...].offsets(of: "mvhd").first) + 8
        let days: [Int: String?] = [-363_139_200: nil, -86_400: nil, 1_563_105_600: "2019-07-14"]
        for (since1970, expected) in days {
            bytes.replaceSubrange(field..<field + 4, with: [UInt8](since1970 + 2_082_844_800, width: 4))
            XCTAssertEqual(try day(of: write(bytes, as: "\(since1970).mp4")), expected)
        }
    }

    func testAWrittenDayBefore1970IsKept() throws {
        XCTAssertEqual(try day(of: video("a.mp4", ["-metadata", "date=1958-06-30"])), "1958-06-30")
        XCTAssertNil(try day(of: video("b.mp4", ["-metadata", "date=1969-12-31T19:00:00-0500"])))
    }
}
