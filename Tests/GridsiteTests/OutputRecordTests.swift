import XCTest

@testable import gridsite

final class OutputRecordTests: XCTestCase {
    func testARecordSurvivesBeingWrittenAndRead() {
        let record = OutputRecord(keys: Set([0, 0xABCD_EF01_2345_6789, .max].map(PathKey.init(value:))))
        let text = "gridsite output 1\n0000000000000000\nabcdef0123456789\nffffffffffffffff\n"
        XCTAssertEqual(record.bytes, Array(text.utf8))
        XCTAssertEqual(OutputRecord(bytes: record.bytes), record)
        XCTAssertEqual(OutputRecord(bytes: Array(text.replacing("\n", with: "\r\n").utf8)), record)
    }

    func testAnUnknownOrDamagedRecordIsNotBelieved() {
        for text in [
            "gridsite output 2\n", "gridsite output 10\n", "gridsite output 1\nabc", "gridsite output 1\n<<<<\n",
        ] {
            XCTAssertNil(OutputRecord(bytes: Array(text.utf8)), text)
        }
    }

    /// Outputs that are online were recorded with these keys.
    func testKeysNeverChange() {
        XCTAssertEqual(PathKey("").value, 0x2D06_8005_38D3_94C2)
        XCTAssertEqual(PathKey(parentOf: "a/b/c.html"), PathKey("a/b"))
        XCTAssertEqual(PathKey(value: 0).asFolder.value, .max)
    }
}
