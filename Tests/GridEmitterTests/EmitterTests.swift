import SiteModel
import XCTest

@testable import GridEmitter

final class EmitterTests: XCTestCase {
    private let files = [
        "gridsite.yaml": "base_url: https://example.org/",
        "coast/a.jpg": photo("a"), "coast/a.md": front("tags: [sea]"), "coast/b.jpg": photo("b"),
        "hills/c.jpg": photo("c"), "about.md": "Us",
    ]

    func testEveryDocumentHasAPathOfItsOwn() throws {
        let paths = try TestSite(files).documents().map(\.path)
        XCTAssertEqual(Set(paths).count, paths.count)
        let expected = ["index.html", "about/index.html", "tags/index.html", "search/index.js", "404.html", "feed.xml"]
        XCTAssertEqual(expected.filter { !paths.contains($0) }, [])
    }

    func testAFileOfStaticTakesThePlaceOfTheThemes() throws {
        let own = ["404.html", "favicon.png", "sitemap.xml"]
        let paths = try TestSite(files).documents(staticFiles: own).map(\.path)
        XCTAssertEqual(paths.filter((own + ["favicon.svg"]).contains), [])
    }

    func testADocumentWhoseBytesChangeHasAnotherFingerprint() throws {
        let before = Dictionary(uniqueKeysWithValues: try TestSite(files).documents().map { ($0.path, $0) })
        let edits = [
            ["coast/b.md": "A caption"], ["coast/b.md": front("tags: [Sea, sand]")], ["coast/a.jpg": photo("new")],
            ["coast/b.md": front("hidden: true")], ["hills/index.md": front("title: Fells")],
            ["hills/index.md": front("unlisted: true")], ["hills/index.md": front("noindex: true")],
            ["hills/index.md": front("layout: {gap: 9}")], ["about.md": front("title: Who")],
            ["gridsite.yaml": "base_url: https://example.com/"],
        ]
        for edit in edits {
            var changedCount = 0
            for document in try TestSite(files + edit).documents() {
                guard let old = before[document.path], try old.render() != document.render() else { continue }
                changedCount += 1
                XCTAssertNotEqual(document.fingerprint, old.fingerprint, "\(document.path) after \(edit)")
            }
            XCTAssertGreaterThan(changedCount, 0, "\(edit)")
        }
    }

    func testACaptionLeavesTheFingerprintsOfOtherAlbumsAlone() throws {
        func fingerprints(_ site: TestSite) -> [Fingerprint] {
            site.documents().filter { $0.path.hasPrefix("hills/") || $0.path == "index.html" }.map(\.fingerprint)
        }
        let before = fingerprints(try TestSite(files))
        XCTAssertEqual(before.count, 5)
        XCTAssertEqual(fingerprints(try TestSite(files + ["coast/b.md": "A caption"])), before)
    }

    func testNoPublicDocumentNamesAnUnlistedAlbum() throws {
        let secret = ["hills/index.md": front("unlisted: true\nslug: x7k2"), "hills/c.md": front("tags: [x7k2tag]")]
        let documents = try TestSite(files + secret).documents()
        let naming = try documents.filter { String(decoding: try $0.render(), as: UTF8.self).contains("x7k2") }
        XCTAssert(naming.map(\.path).contains("x7k2/index.html"))
        XCTAssertEqual(naming.filter { !$0.audience.isUnlisted }.map(\.path), [])
    }

    func testATitleStaysTextInEveryDocument() throws {
        let title = "</script><b>&"
        let site = try TestSite(files + ["coast/a.md": front("title: '\(title)'\ntags: ['\(title)']")])
        for document in site.documents() {
            XCTAssertFalse(String(decoding: try document.render(), as: UTF8.self).contains(title), document.path)
        }
        XCTAssert(try site.text(of: "coast/index.html").contains("&lt;/script&gt;&lt;b&gt;&amp;"))
    }

    func testATileTemplateGetsTheFieldsOfItsItem() throws {
        let sidecar = front("date: 2024-06-02\ntags: [sea]\nrating: 4\nparams: {size: A3}")
        let tile = "[{{date}}|{{#tags}}{{name}} {{url}}{{/tags}}|{{rating}}|{{params.size}}]"
        let site = try TestSite(files + ["coast/a.md": sidecar], templates: ["partials/tile.mustache": tile])
        XCTAssert(try site.text(of: "coast/index.html").contains("[2 June 2024|sea ../tags/sea/|4|A3]"))
    }

    func testNoindexDoesNotMakeAPageUnlisted() throws {
        let quiet = files + ["hills/index.md": front("noindex: true")]
        let head = "[{{#page.is_unlisted}}unlisted{{/page.is_unlisted}}]"
        let site = try TestSite(quiet, templates: ["partials/head.mustache": head])
        XCTAssert(try site.text(of: "hills/index.html").contains("<head>\n[]"))
    }
}
