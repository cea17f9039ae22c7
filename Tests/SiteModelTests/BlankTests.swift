import XCTest

@testable import SiteModel

/// A blank holds wherever its picture is shown.
final class BlankTests: XCTestCase {
    private let recorded = "pixels=1;title=T;caption=C;alt=A;credit=R;tags=t;date=2024-06-02"
    private let blanks = "title: '', caption: '', alt: '', credit: '', tags: [], date: n.d."

    private var routes: [String: String] {
        [
            "gridsite.yaml": "raw: true", "a/IMG_0001.jpg": recorded, "a/IMG_E0001.jpg": "",
            "a/IMG_0001.nef": "title=Raw", "copy/c.jpg": recorded, "link/l.jpg": "->../a/IMG_0001.jpg",
            "list/items.yaml": "- ../a/IMG_0001.jpg\n- ../a/IMG_0001.nef",
            "story/index.md": front("story: true\ncover: ../copy/c.jpg", "![](../copy/c.jpg)"),
        ]
    }

    private func details(of item: Item?) -> [String] {
        guard let item else { return ["no item"] }
        let texts = [item.title, item.caption?.plain, item.alt, item.credit, item.date?.isoDay]
        return texts.compactMap { $0 } + item.tags.map(\.name)
    }

    func testWithoutABlankEveryRouteShowsDetails() throws {
        let items = try load(routes).items
        XCTAssertEqual(items.count, 6)
        XCTAssertEqual(items.filter { details(of: $0.value).isEmpty }.keys.sorted(), [])
    }

    func testABlankHoldsOnEveryRoute() throws {
        let sidecar = front("{\(blanks)}")
        let places = [
            ["a/IMG_0001.md": sidecar], ["a/IMG_E0001.md": sidecar], ["a/IMG_0001.nef.md": sidecar],
            ["copy/c.md": sidecar], ["link/l.md": sidecar], ["a/items.yaml": "- {image: IMG_E0001.jpg, \(blanks)}"],
            ["copy/c.md": sidecar, "gridsite.yaml": "raw: true\nignore: [c.md]"],
            ["copy/c.md": sidecar, "copy/.nomedia": "c.md"],
            ["z/items.yaml": "- {image: ../copy/c.jpg, \(blanks)}", "z/.nomedia": ""],
        ]
        for place in places {
            let items = try load(routes + place).items
            XCTAssertEqual(items.count, 6, "\(place)")
            XCTAssertEqual(items.values.flatMap(details), [], "\(place)")
        }
    }

    func testAManifestsBlankOverrulesTheSidecarInOtherAlbumsToo() throws {
        let items = try load([
            "gridsite.yaml": "fields: {maker: Maker}", "a/x.jpg": "", "a/x.md": front("maker: M", "Words"),
            "a/items.yaml": "- {image: x.jpg, caption: '', maker: ''}", "b/items.yaml": "- ../a/x.jpg",
        ]).items
        XCTAssertEqual(details(of: items["/b/x.jpg"]), [])
        XCTAssertEqual(items["/b/x.jpg"]?.ownValues.count, 0)
    }

    func testWrittenWordsAreStillShownWhereTheyAreWritten() throws {
        let items = try load([
            "a/x.jpg": "pixels=1;title=T", "a/x.md": front("title: ''"),
            "b/items.yaml": "- {image: ../a/x.jpg, title: B}",
            "c/x.jpg": "pixels=1;title=T", "c/x.md": front("title: C"),
        ]).items
        XCTAssertEqual(items.mapValues(details), ["/a/x.jpg": [], "/b/x.jpg": ["B"], "/c/x.jpg": ["C"]])
    }

    func testACopyInAHiddenOrIgnoredFolderSaysNothing() throws {
        let files = ["a/x.jpg": "pixels=1;title=T", "all/x.jpg": "pixels=1;title=T", "all/x.md": front("title: ''")]
        for rule in [["all/.nomedia": ""], ["gridsite.yaml": "ignore: [all]"]] {
            XCTAssertEqual(try load(files + rule).items.mapValues(details), ["/a/x.jpg": ["T"]])
        }
    }
}
