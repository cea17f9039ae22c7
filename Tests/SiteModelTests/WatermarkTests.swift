import XCTest

@testable import SiteModel

/// A watermark goes with its picture into other albums.
final class WatermarkTests: XCTestCase {
    private let proofs = ["p/index.md": front("watermark: PROOF"), "p/x.jpg": "width=900"]

    private func mark(of path: String, in files: [String: String]) throws -> String {
        let picture = try XCTUnwrap(try load(proofs + files).items[path]?.picture, "\(files)")
        guard case .text(let text) = picture.settings.watermark?.design else { return "none" }
        return text
    }

    func testItHoldsUnlessTheOtherAlbumHasItsOwn() throws {
        let routes = [["s/t/items.yaml": "- /p/x.jpg"], ["s/t/x.jpg": "->../../p/x.jpg"]]
        let cases: [(files: [String: String], mark: String)] = [
            ([:], "PROOF"), (["gridsite.yaml": "watermark: Site"], "PROOF"),
            (["gridsite.yaml": "watermark: none"], "PROOF"), (["index.md": front("watermark: none")], "PROOF"),
            (["s/t/index.md": front("watermark: none")], "none"), (["s/t/index.md": front("watermark: Own")], "Own"),
            (["s/index.md": front("watermark: Above")], "Above"),
            (["p/index.md": front("watermark: none"), "gridsite.yaml": "watermark: Site"], "Site"),
        ]
        for route in routes {
            for (files, expected) in cases { XCTAssertEqual(try mark(of: "/s/t/x.jpg", in: route + files), expected) }
        }
    }

    func testItHoldsThroughALinkedFolderAListedLinkAndACover() throws {
        XCTAssertEqual(try mark(of: "/latest/y.jpg", in: ["p/q/y.jpg": "", "latest": "->p/q"]), "PROOF")
        let link = ["l/x.jpg": "->../p/x.jpg"]
        XCTAssertEqual(try mark(of: "/s/x.jpg", in: link + ["s/items.yaml": "- ../l/x.jpg"]), "PROOF")
        let home = try load(proofs + link + ["index.md": front("cover: l/x.jpg")]).site?.home
        XCTAssertNotNil(home?.info.cover?.picture.settings.watermark)
    }

    func testOriginalsThatAreOfferedFromAboveTheMarkAreRefused() throws {
        for offer in ["download: originals", "images: {originals: true}"] {
            try assertRefuses(proofs + ["gridsite.yaml": offer], "p/index.md:2: error: these pictures have a watermark")
            let meant = [
                ["p/index.md": front("watermark: PROOF\n" + offer), "gridsite.yaml": offer],
                ["p/index.md": front(offer), "gridsite.yaml": "watermark: Site"],
                ["gridsite.yaml": "watermark: Site\n" + offer],
                ["p/index.md": front("watermark: PROOF\ndownload: none"), "gridsite.yaml": offer],
            ]
            for files in meant { try assertShows(proofs + files, "/p/x.jpg") }
        }
    }
}
