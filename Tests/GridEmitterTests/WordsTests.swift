import GridEmitter
import MediaModel
import SiteModel
import XCTest

final class WordsTests: XCTestCase {
    /// The first letter of the form that a language picks for each count.
    private func forms(_ language: String, _ counts: [Int]) -> String {
        let names = ["zero": "z", "one": "1", "two": "2", "few": "f", "many": "m", "other": "o"]
        let words = Words(["n": .map(names.mapValues(Param.text))], language: language)
        return counts.map { words.count("n", $0) }.joined()
    }

    func testPluralForms() {
        let counts = [0, 1, 2, 3, 5, 11, 12, 21, 22, 100, 101, 103, 111]
        let expected = [
            "en": "o1ooooooooooo", "fr-CA": "11ooooooooooo", "pt-PT": "o1ooooooooooo", "ja": "ooooooooooooo",
            "ar": "z12ffmmmmoofm", "ru": "m1ffmmm1fm1fm", "pl": "m1ffmmmmfmmfm", "cs": "o1ffooooooooo",
        ]
        for (language, letters) in expected { XCTAssertEqual(forms(language, counts), letters, language) }
    }

    /// Tests/Browser/visitor/test_languages.py holds the file to the browser.
    func testPluralFormsAreTheBrowsersInEveryLanguage() throws {
        struct Plurals: Decodable {
            var counts: [Int]
            var languages: [String: String]
        }
        let plurals: Plurals = try SharedFile("plurals.json").decoded()
        for (letters, codes) in plurals.languages {
            let wrong = codes.split(separator: " ").filter { forms(String($0), plurals.counts) != letters }
            XCTAssertEqual(wrong, [], letters)
        }
    }

    func testLargeCountsAreGrouped() {
        let words = Words(["n": .map(["other": .text("{count} x")]), "thousands_separator": .text(".")])
        XCTAssertEqual([9999, 10_005, 1_000_000].map { words.count("n", $0) }, ["9999 x", "10.005 x", "1.000.000 x"])
    }

    func testAValueIsNeverSearchedForHoles() {
        let words = Words(["t": .text("} {a}{b} {c} {")])
        XCTAssertEqual(words.text("t", ["a": "{b}", "b": "é"]), "} {b}é {c} {")
    }

    func testTheScriptDecidesTheDirection() {
        let tags = ["ar-EG", "he", "az-Arab", "en", "ku-Latn", "sd-Deva"]
        XCTAssertEqual(tags.filter { Words(language: $0).isRightToLeft }, ["ar-EG", "he", "az-Arab"])
    }

    func testADateShowsAsMuchAsIsKnown() throws {
        let words = Words([
            "months": .list((1...12).map { .text("M\($0)") }), "date_year": .text("y{year}"),
            "date_month": .text("{month} {year}"), "date_day": .text("{day} {month} {year}"),
        ])
        let dates = [
            CalendarDate(year: 2024), CalendarDate(year: 2024, month: 6), CalendarDate(year: 2024, month: 12, day: 2),
        ]
        XCTAssertEqual(try dates.map { words.date(try XCTUnwrap($0)) }, ["y2024", "M6 2024", "2 M12 2024"])
    }
}
