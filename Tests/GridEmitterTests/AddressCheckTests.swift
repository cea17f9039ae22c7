import XCTest

@testable import GridEmitter

final class AddressCheckTests: XCTestCase {
    func testALicenceIsKnownByAnyOfItsPages() {
        let pages = [
            "http://creativecommons.org/licenses/by/4.0/": [
                "https://creativecommons.org/licenses/by/4.0", "https://creativecommons.org/licenses/by/4.0/deed.de",
                "https://www.creativecommons.org/licenses/by/4.0/legalcode.en#s3",
                "http://creativecommons.org/licenses/by/4.0/?ref=chooser-v1",
            ],
            "http://creativecommons.org/licenses/by-sa/3.0/de/": [
                "https://creativecommons.org/licenses/by-sa/3.0/de/deed.en"
            ],
            "http://creativecommons.org/publicdomain/zero/1.0/": [
                "https://creativecommons.org/publicdomain/zero/1.0/legalcode"
            ],
            "http://rightsstatements.org/vocab/InC-EDU/1.0/": [
                "https://rightsstatements.org/page/InC-EDU/1.0/?language=de",
                "http://rightsstatements.org/vocab/InC-EDU/1.0/",
            ],
        ]
        for (identifier, addresses) in pages {
            for address in addresses { XCTAssertEqual(rightsIdentifier(ofLicence: address), identifier, address) }
        }
        for address in ["https://creativecommons.org/licenses/", "https://example.org/licenses/by/4.0/"] {
            XCTAssertNil(rightsIdentifier(ofLicence: address), address)
        }
    }

    func testALockThatNoBrowserCouldOpenIsAWarning() throws {
        func warningCount(at address: String, _ keys: String = "password: four quiet harbour lamps") throws -> Int {
            let site = try TestSite([
                "gridsite.yaml": "base_url: '\(address)'", "a/index.md": front(keys), "a/a.jpg": photo("a"),
            ])
            let diagnostics = emit(plan: site.plan, theme: site.theme, placeholders: { _ in nil }).diagnostics
            return diagnostics.count { $0.severity == .warning && $0.cause.contains("https") }
        }
        for host in ["example.org", "192.168.1.4:8000", "localhost.example.org", "127.example.org"] {
            XCTAssertEqual(try warningCount(at: "http://\(host)/"), 1, host)
        }
        for host in ["localhost:4747", "photos.localhost", "127.0.0.1", "[::1]:8000"] {
            XCTAssertEqual(try warningCount(at: "http://\(host)/"), 0, host)
        }
        XCTAssertEqual(try warningCount(at: "https://example.org/"), 0)
        XCTAssertEqual(try warningCount(at: "http://example.org/", "title: Open"), 0)
    }
}
