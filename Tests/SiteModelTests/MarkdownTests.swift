import XCTest

@testable import SiteModel

final class MarkdownTests: XCTestCase {
    private let site = [
        "content/trip/a b.jpg": "", "content/trip/map.pdf": "", "content/South Coast/c#1.jpg": "",
        "content/about.md": "Hi",
        "static/logo.png": "", "content/trip/items.yaml": "- {image: a b.jpg, tags: ice}",
    ]

    private func files(_ markdown: String) -> [String: String] {
        site.merging(["content/trip/index.md": markdown]) { $1 }
    }

    private func sketch(_ markdown: String, settings: String = "") throws -> String? {
        try home(files(markdown).merging(["gridsite.yaml": settings]) { $1 }).albums.last?.info.body?.sketch
    }

    func testLinks() throws {
        let targets = [
            "../about.md#me": "page /about/#me", "/about/": "page /about/", "../South%20Coast": "page /south-coast/",
            "../south-coast/#c%231.jpg": "page /south-coast/#c#1.jpg", "/": "page /", "index.md": "page /trip/",
            "/tags/ice/": "page /tags/ice/",
            "<a b.jpg>": "media content/trip/a b.jpg", "<../South Coast/c#1.jpg>": "media content/South Coast/c#1.jpg",
            "map.pdf": "file content/trip/map.pdf", "/logo.png": "static logo.png",
            "../../static/logo.png": "static logo.png",
            "https://example.org/?a=1": "https://example.org/?a=1", "#top": "#top",
            "mailto:a@example.org": "mailto:a@example.org",
        ]
        for (address, target) in targets {
            XCTAssertEqual(try sketch("[*a*](\(address))"), "<p><a href=\"{\(target)}\"><em>a</em></a></p>")
        }
    }

    func testPictures() throws {
        XCTAssertEqual(
            try sketch("[![An *arch*](a%20b.jpg)](/ 't')"),
            "<p><a href=\"{page /}\" title=\"t\">{picture content/trip/a b.jpg An arch}</a></p>")
        XCTAssertEqual(try sketch("![\"](/logo.png)"), "<p><img src=\"{static logo.png}\" alt=\"&quot;\"></p>")
        try assertReports(files("![a](https://example.org/a.jpg)"), "content/trip/index.md:1: warning: the picture")
    }

    func testMarkupStaysTextUnlessAllowed() throws {
        XCTAssertEqual(
            try sketch("a <b>c</b><!-- note -->\n\n<script>d</script>"),
            "<p>a &lt;b&gt;c&lt;/b&gt;</p>\n<p>&lt;script&gt;d&lt;/script&gt;</p>")
        XCTAssertEqual(try sketch("a <b>c</b>", settings: "markdown: {raw_html: true}"), "<p>a <b>c</b></p>")
        XCTAssertEqual(
            try home(["index.md": "# A\n\nun*believ*able `b`\n[c](/)"]).info.body?.plain, "A unbelievable b c")
    }

    func testBadLinksHaveTheirLines() throws {
        try assertReports(
            files(
                front(
                    "title: T",
                    "one\n[a](mapp.pdf)\n\n[b](java&#9;script:alert(1)) \n\n![c](../../../outside.jpg)\n\n[d](/tags/icy/)"
                )),
            "content/trip/index.md:5: warning: broken link: nothing in the site is at \"mapp.pdf\"; did you mean \"map.pdf\"?",
            "content/trip/index.md:7: error: a link cannot start with \"javascript:\"",
            "content/trip/index.md:9: error: \"../../../outside.jpg\" is outside",
            "content/trip/index.md:11: warning: broken link")
    }

    func testFrontMatterAsEditorsSaveIt() throws {
        for text in [
            "\u{feff}---\r\ntitle: No\r\n---\r\nHi", "--- \ntitle: No\n---\t\n\nHi\n", "\n---\rTitle: No\r...\rHi",
            "Title: No\n\nHi",
        ] {
            let info = try home(["index.md": text]).info
            XCTAssertEqual([info.title, info.body?.sketch], ["No", "<p>Hi</p>"], text)
        }
        XCTAssertEqual(try home(["index.md": "Note: it rained"]).info.body?.plain, "Note: it rained")
        try assertReports(["index.md": "{\n\"draft\": true\n}"], "index.md:1: error: this front matter is JSON")
        try assertReports(["index.md": "---\ndraft: true\n"], "index.md:1: error: the front matter never ends")
        try assertReports(["index.md": " ---\ndraft: true\n---"], "index.md:1: error: this looks like the start")
    }
}
