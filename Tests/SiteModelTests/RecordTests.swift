import XCTest

@testable import SiteModel

/// Identical copies are one picture on the pages for the whole site.
final class RecordTests: XCTestCase {
    private let photo = "pixels=x;date=2019-07-14"
    private var copies: [String: String] { ["one/a.jpg": photo, "two/b.jpg": photo] }

    private func listed(_ files: [String: String]) throws -> PublicItems {
        let result = try load(files)
        return try XCTUnwrap(result.site, "\(result.messages)").listed
    }

    private func only(_ files: [String: String], line: UInt = #line) throws -> Item {
        let items = try listed(files).items
        XCTAssertEqual(items.count, 1, line: line)
        return items[0]
    }

    func testTheRecordHasAllThatAnyPublicCopySays() throws {
        let item = try only(
            copies + [
                "gridsite.yaml": "fields: {material: {list: true}, maker: Maker}", "one/a - Copy.jpg": photo,
                "one/a.md": front("tags: [sea]\ndate: 1972\nmaterial: Wood\nrating: 1"),
                "two/b.md": front("tags: [Sea, tide]\nmaterial: Clay\nmaker: Ann\nrating: 4", "Low tide"),
            ])
        XCTAssertEqual(item.path, "/two/b.jpg")
        XCTAssertEqual(item.caption?.plain, "Low tide")
        XCTAssertEqual(item.tags.map(\.name), ["sea", "tide"])
        XCTAssertEqual(item.date?.isoDay, "1972")
        XCTAssertEqual(item.ownValues.map { $0.values.map(\.name) }, [["Clay", "Wood"], ["Ann"]])
        XCTAssertEqual(item.fields[.stars]?.integer, 4)
    }

    func testAnUnlistedOrLockedCopyAddsNothing() throws {
        for wish in ["unlisted: true", "password: seven quiet herons"] {
            let item = try only(copies + ["two/index.md": front(wish), "two/b.md": front("tags: [x]", "Secret")])
            XCTAssertEqual(item.path, "/one/a.jpg")
            XCTAssertNil(item.caption)
            XCTAssertEqual(item.tags, [])
        }
    }

    func testABlankOnAnyCopyWins() throws {
        for wish in ["title: Two", "unlisted: true", "password: seven quiet herons"] {
            let files =
                copies + [
                    "one/a.md": front("tags: [sea]\ntitle: Tide", "Words"), "two/index.md": front(wish),
                    "two/items.yaml": "- {image: b.jpg, caption: '', tags: []}",
                ]
            let listed = try listed(files)
            XCTAssertEqual(listed.items.map(\.title), ["Tide"])
            XCTAssertEqual(listed.records.flatMap { [$0.item] + $0.placements }.compactMap(\.caption?.plain), [])
            // The album keeps its own words, and links to no page that is not there.
            XCTAssertEqual(listed.indexes, [])
            XCTAssertEqual(try load(files).items["/one/a.jpg"]?.tags, [Tag(name: "sea", slug: nil)])
        }
    }

    func testEveryValueOfAnyCopyHasThePictureOnItsPageOnce() throws {
        let places = ["one/a.md": front("place: Hythe\ntags: [sea]"), "two/b.md": front("place: Rye\ntags: [sea]")]
        let listed = try listed(copies + places + ["gridsite.yaml": "browse: [tags, places]"])
        XCTAssertEqual(listed.values(for: .places).map { $0.items.map(\.path) }, [["/one/a.jpg"], ["/one/a.jpg"]])
        XCTAssertEqual(listed.values(for: .tags).map(\.items.count), [1])
    }

    func testWhatIsNoCopy() throws {
        XCTAssertEqual(try listed(["a.jpg": photo, "b.jpg": "pixels=x;date=2020-01-01"]).items.count, 2)
        XCTAssertEqual(try listed(["one/a.jpg": photo, "two/a.jpg": photo + ";tags=x"]).items.count, 1)
        let catalogue = [
            "a.jpg": photo, "b.jpg": photo, "items.csv": "image,title\na.jpg,Cup\na.jpg,Saucer\nb.jpg,Jug",
        ]
        XCTAssertEqual(try listed(catalogue).items.map(\.title), ["Cup", "Saucer", "Jug"])
        let sheets = ["one/items.csv": "image,id,title\na.jpg,C1,Cup", "two/items.csv": "image,id,title\nb.jpg,J1,Jug"]
        XCTAssertEqual(try listed(copies + sheets).items.map(\.title), ["Cup", "Jug"])
    }

    func testAQueryFindsTheRecordInTheAlbumsThatItNames() throws {
        func found(_ query: String, _ more: String = "") throws -> [String] {
            let words = ["one/a.md": front("tags: [sea]\ntitle: Tide"), "two/b.md": front("tags: [boat]")]
            let home = try XCTUnwrap(load(copies + words + ["q/index.md": front("query: \(query)\n\(more)")]).site).home
            let album = home.albums.first { $0.info.title == "q" }
            return album?.sections.flatMap(\.items).map { "\($0.path) \($0.title ?? "")" } ?? []
        }
        XCTAssertEqual(try found("{tags: [sea, boat]}"), ["/one/a.jpg Tide"])
        XCTAssertEqual(try found("{tags: [sea], albums: [../two]}"), ["/two/b.jpg Tide"])
        XCTAssertEqual(try found("{tags: [sea]}", "exclude_tags: [boat]"), [])
    }
}
