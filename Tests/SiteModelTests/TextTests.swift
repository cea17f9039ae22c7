import XCTest

@testable import SiteModel

final class TextTests: XCTestCase {
    func testSlugs() {
        let slugs = [
            "South Coast!": "south-coast", "84% e": "84-e", "Москва": "москва", "東京": "東京", "🎉 x": "🎉-x", "👨‍👩‍👧": "👨‍👩‍👧",
            "🇮🇸": "🇮🇸",
            "E\u{301}te\u{301}": "été", "हिन्दी": "हिन्दी", "© a_b": "a-b", "..": "", "a/\u{301}b": "a-b", "\u{d4e}/x": "x",
        ]
        for (name, expected) in slugs { XCTAssertEqual(Array(slug(of: name).utf8), Array(expected.utf8), name) }
        XCTAssertEqual(slug(of: String(repeating: "é", count: 300)).utf8.count, 200)
    }

    func testSlugsThatOneDiskCannotTellApart() {
        var pool = SlugPool(reserved: ["page"])
        XCTAssertEqual(
            ["Straße", "Strasse", "Page", "?"].map { pool.claim($0, source: $0).clash }, [nil, .taken, .reserved, nil])
        XCTAssertEqual(pool.claim("!", source: "!").slug, shortHash("!".utf8))
    }

    func testNaturalOrder() {
        let names = [
            "0.jpg", "2.jpg", "010.jpg", "11.jpg", "a.jpg", "a-2.jpg", "Äb.jpg", "ac.jpg", "B9.jpg", "b10.jpg",
        ]
        XCTAssertEqual(names.reversed().sorted(on: NaturalKey.init), names)
    }

    func testGlobs() {
        let cases = [
            ("raw/**", "raw", true), ("raw/**", "RAW/a/b", true), ("raw/**", "a/raw", false),
            ("*.jpg", "a/b.jpg", false), ("**.jpg", "a/b.jpg", true),
            ("a/**/c", "a/c", true), ("*.{png,jp?}", "a.JPG", true), ("[a-c]*", "d", false),
            ("a [1].jpg", "a [1].jpg", true),
        ]
        for (pattern, path, expected) in cases {
            XCTAssertEqual(Glob(pattern).matches(path.parts(between: "/")), expected, "\(pattern) \(path)")
        }
    }

    func testSuggestions() {
        XCTAssertEqual(closestMatch(to: "biuld", in: ["serve", "build"]), "build")
        XCTAssertEqual(closestMatch(to: "glaicer.jpg", in: ["glaciers.jpg", "glacier.jpg"]), "glacier.jpg")
        XCTAssertNil(closestMatch(to: "publish", in: ["serve", "build"]))
    }

    func testEscaping() {
        XCTAssertEqual(escapedForHTML("<a b='c'>\"&\u{1b}\u{85}\u{ffff}é\n"), "&lt;a b=&#39;c&#39;&gt;&quot;&amp;é\n")
    }
}
