import XCTest

@testable import gridsite

final class HeaderTests: XCTestCase {
    func testByteRanges() {
        let cases: [(String, Range<Int>?)] = [
            ("bytes=0-9", 0..<10), ("bytes=90-", 90..<100), ("bytes=-10", 90..<100), ("bytes=-500", 0..<100),
            ("BYTES=5-5", 5..<6), ("bytes=50-99999999999999999999999", 50..<100), ("bytes=100-", 100..<100),
            ("bytes=200-300", 100..<100), ("bytes=-0", 100..<100), ("bytes=9-0", nil), ("bytes=-", nil),
            ("bytes=0-1,5-6", nil), ("bytes=+1-2", nil), ("bytes=", nil), ("lines=0-1", nil),
        ]
        for (header, expected) in cases { XCTAssertEqual(byteRange(in: header, of: 100), expected, header) }
        XCTAssertEqual(byteRange(in: "bytes=0-0", of: 0), 0..<0)
    }

    func testOnlyThisMachinesNamesAreLocal() {
        for host in ["localhost", "LOCALHOST:4747", "site.localhost:1", "127.0.0.1:4747", "127.8.0.1", "[::1]:4747"] {
            XCTAssertTrue(Request(method: "GET", path: "/", host: host).namesThisMachine, host)
        }
        for host in [nil, "", "example.org", "localhost.example.org", "127.0.0.1.example.org", "notlocalhost", "[::2]"]
        {
            XCTAssertFalse(Request(method: "GET", path: "/", host: host).namesThisMachine, host ?? "none")
        }
    }
}
