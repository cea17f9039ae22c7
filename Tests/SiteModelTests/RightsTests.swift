import XCTest

@testable import SiteModel

/// An item's `license` and `copyright`.
final class RightsTests: XCTestCase {
    private let open = "https://creativecommons.org/licenses/by/4.0/"
    private let closed = "http://rightsstatements.org/vocab/InC/1.0/"

    private func site(_ settings: String = "") -> [String: String] {
        ["gridsite.yaml": "license: \(open)\ncopyright: Museum\n\(settings)", "c/a.jpg": "pixels=a"]
    }

    /// The page and the picture's file must say the same.
    private func rights(_ files: [String: String], at path: String = "/c/a.jpg") throws -> [String?] {
        let item = try XCTUnwrap(load(files).items[path])
        let said = [item.fields[.license]?.text, item.fields[.copyright]?.text]
        XCTAssertEqual([item.picture?.authorship?.license, item.picture?.authorship?.copyright], said)
        return said
    }

    func testTheyWinOverTheFilesAndTheAlbums() throws {
        let own = site() + ["c/a.jpg": "license=https://example.org/;copyright=Ann"]
        XCTAssertEqual(try rights(own), ["https://example.org/", "Ann"])
        XCTAssertEqual(try rights(own + ["c/a.md": front("license: \(closed)\ncopyright: Bo")]), [closed, "Bo"])
        XCTAssertEqual(try rights(own + ["c/a.md": front("license: ''\ncopyright: ''")]), [nil, nil])
        XCTAssertEqual(try rights(own + ["c/a.md": front("credit: ''\nlicense: \(closed)")]), [closed, nil])
    }

    func testANoticeThatStoodInForTheCreditGoesWithIt() throws {
        func credit(_ keys: String, of file: String) throws -> String? {
            try load(["a.jpg": file, "a.md": front(keys)]).items["/a.jpg"]?.credit
        }
        XCTAssertEqual(try credit("title: A", of: "credit=© Old;copyright=© Old"), "© Old")
        XCTAssertNil(try credit("copyright: ''", of: "credit=© Old;copyright=© Old"))
        XCTAssertEqual(try credit("copyright: © New", of: "credit=Ann;copyright=© Old"), "Ann")
    }

    func testColumns() throws {
        func sheet(_ names: String, _ cells: String) -> [String: String] {
            ["c/items.csv": "image,\(names)\na.jpg,\(cells)"]
        }
        XCTAssertEqual(try rights(site() + sheet("License,Copyright", "\(closed),ask Bo")), [closed, "Museum"])
        XCTAssertEqual(try rights(site() + sheet("Licence", closed)), [closed, "Museum"])
        XCTAssertEqual(try rights(site() + sheet("license", "")), [open, "Museum"])
        XCTAssertEqual(try rights(site() + sheet("license", "ask the heirs")), [nil, "Museum"])
        try assertReports(site() + sheet("license", "ask the heirs"))
        let mapped = site("fields: {copyright: {column: Holder}, license: {column: Terms}}")
        XCTAssertEqual(try rights(mapped + sheet("Holder,Terms", "Bo,\(closed)")), [closed, "Bo"])
    }

    func testAFieldOfTheSitesOwnStaysItsOwn() throws {
        for settings in [
            "fields: [license]", "fields: {license: Terms}", "fields: {license: {column: license}}\nbrowse: [license]",
        ] {
            let item = try load(site(settings) + ["c/items.csv": "image,license\na.jpg,Ask us"]).items["/c/a.jpg"]
            XCTAssertEqual(item?.ownValues.flatMap(\.values).map(\.name), ["Ask us"], settings)
        }
    }

    func testTheTermsFollowThePicture() throws {
        let elsewhere = site() + ["best/items.yaml": "- ../c/a.jpg", "copy/b.jpg": "pixels=a"]
        let row = elsewhere + ["c/items.yaml": "- {image: a.jpg, license: '\(closed)'}"]
        XCTAssertEqual(try rights(row, at: "/best/a.jpg"), [closed, "Museum"])
        XCTAssertEqual(try rights(row, at: "/copy/b.jpg"), [nil, "Museum"])
        XCTAssertEqual(try load(row).site?.listed.items.map { $0.fields[.license]?.text }, [closed])

        for keys in ["license: \(closed)", "all_items: {license: '\(closed)'}"] {
            let loan = elsewhere + ["c/index.md": front(keys), "a copy/b.jpg": "pixels=a"]
            XCTAssertEqual(try rights(loan, at: "/copy/b.jpg"), [nil, "Museum"])
            XCTAssertEqual(try load(loan).site?.listed.items.map { $0.fields[.license]?.text }, [closed])
        }

        let album = elsewhere + ["c/index.md": front("license: \(closed)")]
        XCTAssertEqual(try rights(album, at: "/best/a.jpg"), [closed, "Museum"])
        XCTAssertEqual(try rights(album + ["best/index.md": front("license: ''")], at: "/best/a.jpg"), [nil, "Museum"])
    }
}
