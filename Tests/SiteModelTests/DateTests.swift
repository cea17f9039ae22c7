import XCTest

@testable import SiteModel

final class DateTests: XCTestCase {
    private func manifest(_ dates: String...) -> [String: String] {
        ["items.yaml": dates.map { "- {text: a, date: '\($0)'}\n" }.joined()]
    }

    private func days(_ files: [String: String]) throws -> [String?] { try home(files).items.map(\.date?.isoDay) }

    func testSpellingsOfOneDay() throws {
        let spellings = [
            "2024-06-13", "2024/06/13", "2024.6.13", "20240613", "13.06.2024", "13/6/2024", "6/13/2024", "13-06-2024",
            "13 Jun 2024",
            "13-JUN-2024", "June 13, 2024", "Thursday, 13th June 2024", "2024:06:13", "2024年6月13日",
            "2024-06-13T23:30:00-08:00",
            "Thu, 13 Jun 2024 01:00:00 GMT", "2024-06-13 00:00:00 +0200 CEST", "13. Juni 2024", "13 de junio de 2024",
            "13 czerwca 2024 r.", "13 червня 2024", "2024년 6월 13일",
        ]
        for spelling in spellings { XCTAssertEqual(try days(manifest(spelling)), ["2024-06-13"], spelling) }
        XCTAssertEqual(
            try days(manifest("2024", "2024-06", "Sept 2024", "0000:00:00 00:00:00")),
            ["2024", "2024-06", "2024-09", nil])
    }

    func testTimes() throws {
        let files = manifest(
            "2024-06-13 14:30", "6/13/2024 2:30:00 PM", "2024:06:13 14:30:00", "2024-06-13T14:30:00.250Z",
            "6/13/2024 12:00 am")
        XCTAssertEqual(try home(files).items.map(\.date?.secondOfDay), [52_200, 52_200, 52_200, 52_200, 0])
    }

    func testOtherDatesSettleTheOrder() throws {
        XCTAssertEqual(try days(manifest("02/06/2024", "13/06/2024")).first, "2024-06-02")
        XCTAssertEqual(try days(manifest("02/06/2024", "06/13/2024")).first, "2024-02-06")
        XCTAssertEqual(try days(manifest("02.06.2024", "06/06/2024")), ["2024-06-02", "2024-06-06"])
        let ambiguity = "items.yaml:1: error: the date \"02/06/2024\" is ambiguous"
        try assertReports(manifest("02/06/2024", "2024-06-13"), ambiguity)
        try assertReports(manifest("02/06/2024", "13/06/2024", "06/13/2024"), ambiguity)
    }

    func testWhatIsNoDate() throws {
        try assertReports(
            manifest("2023-02-29", "6/13/24", "45456", "13 Jnue 2024", "2024-06-13 25:00"),
            "items.yaml:1: error: \"2023-02-29\" is not a date", "items.yaml:2: error: \"6/13/24\" is ambiguous",
            "items.yaml:3: error: \"45456\" is a spreadsheet's", "items.yaml:4: error: \"13 Jnue 2024\" is not",
            "items.yaml:5: error: ")
    }
}
