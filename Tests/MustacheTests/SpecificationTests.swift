import Foundation
import Mustache
import XCTest

/// The Mustache specification's own cases, from the shared test data.
final class SpecificationTests: XCTestCase {
    func testComments() throws { try run("comments") }
    func testDelimiters() throws { try run("delimiters") }
    func testInterpolation() throws { try run("interpolation") }
    func testInverted() throws { try run("inverted") }
    func testPartials() throws { try run("partials") }
    func testSections() throws { try run("sections") }
    func testInheritance() throws { try run("~inheritance") }

    private func run(_ module: String) throws {
        let checkout = URL(filePath: #filePath).appending(path: "../../..").standardized.path
        let data = ProcessInfo.processInfo.environment["GRIDSITE_TEST_DATA"] ?? checkout + "/../shared/data"
        let file = "\(data)/mustache-spec/\(module).json"
        try XCTSkipUnless(FileManager.default.fileExists(atPath: file), "no \(file)")

        let cases = try JSONDecoder().decode(Module.self, from: Data(contentsOf: URL(filePath: file))).tests
        XCTAssertFalse(cases.isEmpty)
        for test in cases {
            let output = try render(test.template, test.data.value, partials: test.partials ?? [:])
            XCTAssertEqual(output, test.expected, test.name)
        }
    }
}

private struct Module: Decodable {
    struct Case: Decodable {
        let name: String
        let data: JSON
        let template: String
        let partials: [String: String]?
        let expected: String
    }

    let tests: [Case]
}

private struct JSON: Decodable {
    let value: Value

    init(from decoder: any Decoder) throws {
        let json = try decoder.singleValueContainer()
        value =
            if json.decodeNil() {
                .null
            } else if let flag = try? json.decode(Bool.self) {
                .flag(flag)
            } else if let number = try? json.decode(Decimal.self) {
                .text(number.description)
            } else if let text = try? json.decode(String.self) {
                .text(text)
            } else if let list = try? json.decode([JSON].self) {
                .list(list.map(\.value))
            } else {
                .object(try json.decode([String: JSON].self).mapValues(\.value))
            }
    }
}
