import Mustache
import XCTest

final class ErrorTests: XCTestCase {
    func testSyntaxErrorsNameTheirLine() {
        let cases: [(text: String, line: Int, cause: String)] = [
            ("a\n{{b", 2, "this tag is not closed; add }}"),
            ("{{b}\n{{c}}", 1, "this tag is not closed; add }}"),
            ("{{{b}}", 1, "this tag is not closed; add }}}"),
            ("{{!\n\n}}{{ }}", 3, "this tag has no name"),
            ("\n{{#a}}", 2, "{{#a}} never ends; add {{/a}}"),
            ("{{/a}}", 1, "{{/a}} ends nothing; remove it, or add {{#a}}"),
            ("{{#a}}\n{{/b}}", 2, "{{/b}} does not match {{#a}} on line 1; end that first, with {{/a}}"),
            ("{{=a=}}", 1, "give two delimiters, as in {{=<% %>=}}"),
            ("{{#if a}}", 1, "\"if a\" is not a name; a tag holds one name, with no spaces or arguments"),
            (String(repeating: "{{#a}}\n", count: 10_000), 65, "tags are nested more than 64 deep"),
        ]
        for (text, line, cause) in cases {
            XCTAssertEqual(failure(text), TemplateError(name: "main", line: line, cause: cause))
        }
    }

    func testEveryMissingTemplateIsNamed() throws {
        let templates = [try Template(parsing: "{{>a}}\n{{<b}}{{/b}}{{>page}}", name: "page")]
        let expected = [
            TemplateError(name: "page", line: 1, cause: "no template named \"a\""),
            TemplateError(name: "page", line: 2, cause: "no template named \"b\""),
        ]
        XCTAssertEqual(TemplateSet(unchecked: templates).missingTemplates, expected)
        XCTAssertThrowsError(try TemplateSet(templates)) { XCTAssertEqual($0 as? TemplateError, expected[0]) }
    }

    func testEndlessRecursionIsAnError() {
        let cause = "templates are nested more than 256 deep; does one include itself?"
        XCTAssertEqual(
            failure("{{>loop}}", partials: ["loop": "\n{{>loop}}"]), TemplateError(name: "loop", line: 2, cause: cause))
        XCTAssertEqual(failure("{{<p}}{{$a}}{{$a}}{{/a}}{{/a}}{{/p}}", partials: ["p": "{{$a}}{{/a}}"])?.cause, cause)
    }

    func testLoopsInLoopsAreBoundedWithOrWithoutOutput() {
        func nested(_ body: String) -> String {
            String(repeating: "{{#list}}", count: 40) + body + String(repeating: "{{/list}}", count: 40)
        }
        XCTAssertEqual(
            failure(nested("text"))?.cause, "the output is over 1000 bytes; is a list repeated inside itself?")
        XCTAssertEqual(
            failure(nested(""))?.cause, "rendering takes more than 10000 steps; is a list repeated inside itself?")
    }

    private func failure(_ text: String, partials: [String: String] = [:]) -> TemplateError? {
        var limits = RenderLimits()
        (limits.bytes, limits.steps) = (1000, 10_000)
        do {
            _ = try render(text, ["list": [1, 2]], partials: partials, limits: limits)
            return nil
        } catch {
            return error
        }
    }
}
