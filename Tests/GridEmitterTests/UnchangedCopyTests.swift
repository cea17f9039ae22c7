import SiteModel
import XCTest

@testable import GridEmitter

final class UnchangedCopyTests: XCTestCase {
    private let current = ThemeFile(name: "page.mustache", bytes: Array("the newest\n".utf8), isBuiltIn: true)
    private var diagnostics: [Diagnostic] = []

    private func own(_ text: String, name: String = "page.mustache") -> ThemeFile {
        ThemeFile(name: name, bytes: Array(text.utf8), isBuiltIn: false)
    }

    private func record(of copies: [ThemeFile], after text: String = "") -> String {
        text + CopyRecord(bytes: Array(text.utf8)).addition(for: copies)
    }

    /// Those of the site's files that take effect.
    private func kept(_ files: [ThemeFile], record: String? = nil) -> [ThemeFile] {
        let recordFile = record.map { [own($0, name: CopyRecord.name)] } ?? []
        let all = withoutUnchangedCopies([current] + files + recordFile, diagnostics: &diagnostics)
        XCTAssertEqual(all.first, current)
        return Array(all.dropFirst())
    }

    func testAReleasedCopyFollowsAThemeThatHasChangedSince() {
        // As release 0.1.0 wrote it.
        let released = """
            {{<layout}}
            {{$main}}
            <div class="band"><article class="prose">{{#page.lead}}<p>{{.}}</p>{{/page.lead}}{{{page.body}}}</article></div>
            {{/main}}
            {{/layout}}

            """
        let edited = own(released + "<p>Mine</p>")
        XCTAssertEqual(kept([own(released)]), [])
        XCTAssertEqual(kept([edited]), [edited])
    }

    func testACopyOfTheCurrentThemeNeedsNoRecord() {
        XCTAssertEqual(kept([own("the newest\n")]), [])
    }

    func testARecordedCopyFollowsTheThemeUntilItIsEdited() {
        let copy = own("an earlier one\n")
        let (edited, renamed) = (own("an earlier one!\n"), own("an earlier one\n", name: "mine.mustache"))
        XCTAssertEqual(kept([copy]), [copy])
        XCTAssertEqual(kept([copy], record: record(of: [copy])), [])
        XCTAssertEqual(kept([edited, renamed], record: record(of: [copy])), [edited, renamed])
        XCTAssertEqual(diagnostics.count, 0)
    }

    func testACopyOfAFileThatTheThemeHasLostIsDroppedToo() {
        let copy = own("gone", name: "partials/gone.mustache")
        XCTAssertEqual(kept([copy], record: record(of: [copy])), [])
    }

    func testLineEndsAndAByteOrderMarkAreNoEdit() {
        func savedOnWindows(_ text: String) -> String { "\u{feff}" + text.replacing("\n", with: "\r\n") }
        let text = "an earlier\none\n"
        XCTAssertEqual(kept([own(savedOnWindows(text))], record: savedOnWindows(record(of: [own(text)]))), [])
        XCTAssertEqual(diagnostics.count, 0)
    }

    func testALaterRunAddsToARecordThatLacksItsLastLineEnd() {
        let (first, second) = (own("first"), own("second", name: "tag.mustache"))
        let both = record(of: [second], after: String(record(of: [first]).dropLast()))
        XCTAssertEqual(kept([first, second], record: both), [])
    }

    func testADamagedRecordGivesOneWarningAndItsOtherLinesCount() {
        let copy = own("an earlier one\n")
        XCTAssertEqual(kept([copy], record: record(of: [copy], after: "# Ours\n<<<<<<< HEAD\n\0\n12ab\n")), [])
        XCTAssertEqual(diagnostics.map(\.severity), [.warning])
        XCTAssertEqual(diagnostics.map(\.location), [SourceLocation(file: "templates/checksums.txt", line: 2)])
    }
}
