import SiteModel
import XCTest

final class SuggestionTableTests: XCTestCase {
    private let header = "picture\tfile\tmay_show\tsearch\tsentence\taccepted\tdone\n"
    private let key = "p0123456789abcdef"

    private func problem(in rows: String) -> String? {
        do {
            _ = try SuggestionTable(parsing: header + rows)
            return nil
        } catch {
            return "\(error.location?.line ?? 0): \(error.cause)"
        }
    }

    func testWhatSpreadsheetsAndPeopleMakeOfItReadsTheSame() throws {
        let row = "\(key)\ta.jpg\tdog, beach\t\tA dog.\tyes\twords\n"
        let clean = try SuggestionTable(parsing: header + row)
        XCTAssertEqual(clean.rows.map(\.sureWords), [["dog", "beach"]])
        let semicolons = (header + row).replacing("\t", with: ";")
        let variants = [
            "File;Picture;May show;search;sentence;accepted;done;\r\n;;;;;;;\r\n"
                + "a.jpg;\(key);\"dog,beach \";;A dog.;TRUE;words;",
            "sep=;\n" + semicolons,
            (header + row).replacing("\t", with: "|"),
            "Our pictures, 2024\nChecked by\tAnn\n\n" + header + row,
            "\n" + semicolons,
            header + row + header + row,
            row + header,
            header + "\u{a0}\t \n" + row,
            header.replacing("may_show", with: "May\u{a0}show") + row,
            header + row.replacing("dog, beach", with: "\"dog\r\nbeach\""),
            header.replacing("\n", with: "\t\n") + row.replacing("\n", with: "\tAsk Ann\n"),
        ]
        for text in variants { XCTAssertEqual(try SuggestionTable(parsing: text), clean, text) }
    }

    func testRowsThatHaveLostTheirHeaderAreAnErrorAndAnotherTableIsNot() {
        for (text, severity) in ["\(key)\ta.jpg\tdog\n": Diagnostic.Severity.error, "who\twhat\nAnn\tBoats\n": .note] {
            XCTAssertThrowsError(try SuggestionTable(parsing: text)) {
                XCTAssertEqual(($0 as? Diagnostic)?.severity, severity)
            }
        }
    }

    func testDamageIsNamedWithItsLine() {
        let row = "\(key)\ta.jpg\tdog\t\t\t\twords\n"
        XCTAssertNil(problem(in: row + row))
        XCTAssertEqual(problem(in: "\(key)\ta.jpg\tdo"), "2: the file ends in the middle of this row")
        XCTAssertEqual(
            problem(in: row + row.replacing("dog", with: "cat")),
            "3: an earlier row says something else of the same picture")
        XCTAssertEqual(
            problem(in: row.replacing("\n", with: "\tx\n")), "2: this row has a cell in a column with no name")
        XCTAssertEqual(problem(in: "\(key)\t\t\t\tA dog.\tperhaps\t\n"), "2: \"accepted\" must be yes, no or empty")
        XCTAssertEqual(problem(in: "\(key)\t\t\t\t\"A dog.\t\t\n" + row), "2: a quote in this row is never closed")
    }

    func testWhatWasRejectedOrWrittenIsNotOfferedAgain() {
        var rejected = Suggestion(key: key)
        rejected.done = [.words, .sentence]
        var written = Suggestion(key: key)
        (written.sureWords, written.sentence) = (["puppy"], "Mine.")
        for before in [rejected, written] {
            var after = before
            after.offer(sureWords: ["dog"], likelyWords: ["cat"])
            after.offer(sentence: "A dog.")
            XCTAssertEqual(after.sureWords + after.likelyWords + [after.sentence], before.sureWords + [before.sentence])
        }
    }

    func testAYesBeforeThereIsASentenceAcceptsNone() {
        var suggestion = Suggestion(key: key)
        suggestion.verdict = true
        suggestion.offer(sentence: "A dog.")
        XCTAssertTrue(suggestion.hasDraft)
    }
}
