import Mustache
import XCTest

final class RenderingTests: XCTestCase {
    func testEscapesForTextAndBothKindsOfAttribute() throws {
        XCTAssertEqual(
            try render("{{.}}", "<a b='c'>\"é\" & {{d}}"), "&lt;a b=&#39;c&#39;&gt;&quot;é&quot; &amp; {{d}}")
    }

    func testEachSignIsEscapedOnItsOwn() throws {
        let signs = Value(["&", "'", "\"", "<", ">", "\u{1F}", "\u{FFFF}", "=%"])
        XCTAssertEqual(try render("{{#.}}{{.}}{{/.}}", signs), "&amp;&#39;&quot;&lt;&gt;=%")
    }

    func testDropsWhatXMLForbids() throws {
        XCTAssertEqual(try render("{{.}}", "a\0\u{1B}\u{FFFE}\u{FFFF}\u{FFFD}\tb\n"), "a\u{FFFD}\tb\n")
    }

    func testEmptyTextIsAbsentAndZeroIsPresent() throws {
        XCTAssertEqual(try render("{{#a}}A{{/a}}{{^a}}no A{{/a}}, {{#n}}{{.}}{{/n}}", ["a": "", "n": 0]), "no A, 0")
    }

    func testNullHidesAnOuterValue() throws {
        let value: Value = ["title": "Page", "items": [["title": Value(String?.none)], [:]]]
        XCTAssertEqual(try render("{{#items}}({{title}}){{/items}}", value), "()(Page)")
    }

    func testByteOrderMarkAndWindowsLineEnds() throws {
        XCTAssertEqual(try render("\u{FEFF}{{#a}}\r\nx\r\n{{/a}}\r\n", ["a": true]), "x\r\n")
    }

    func testABlockThatStartsWithALoopIsIndented() throws {
        let page = "{{<base}}\n{{$list}}\n{{#.}}\n<li>{{.}}\n{{/.}}\n{{/list}}\n{{/base}}\n"
        let base = "<ul>\n  {{$list}}\n  {{/list}}\n</ul>\n"
        XCTAssertEqual(try render(page, [1, 2], partials: ["base": base]), "<ul>\n  <li>1\n  <li>2\n</ul>\n")
    }

    func testTheLaterOfTwoTemplatesWins() throws {
        let set = try TemplateSet([Template(parsing: "built in", name: "a"), Template(parsing: "own", name: "a")])
        XCTAssertEqual(try set.render("a", with: .null), Array("own".utf8))
    }

    func testSettingAKey() {
        var value: Value = ["a": 1]
        value["b"] = Value(["x"])
        XCTAssertEqual(value, ["a": "1", "b": ["x"]])
    }
}
