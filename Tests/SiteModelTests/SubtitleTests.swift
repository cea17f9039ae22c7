import XCTest

@testable import SiteModel

final class SubtitleTests: XCTestCase {
    private let clean = """
        WEBVTT

        00:00:01.000 --> 00:00:02.500
        <i>Low</i> tide
        at noon

        01:00:03.000 --> 01:00:04.000
        Ann: Salt &amp; 3 &lt; 4

        """

    func testWebVTTLosesAllThatNoViewerSees() throws {
        let written = """
            WEBVTT - draft for Tom

            NOTE ask Ann's family first

            STYLE
            ::cue { background: url(https://example.org/a.png) }

            opening
            00:01.000 --> 00:02.500 align:start
            <c.loud><i>Low</i></c> <00:01.500>tide
            at noon

            01:00:03.000 --> 01:00:04.000
            <v.soft Ann>Salt &amp; 3 &lt; 4</v>
            """
        XCTAssertEqual(try Subtitles(parsing: written, file: "a.vtt").webVTT, clean)
    }

    func testSubRipAsItIsSaved() throws {
        let written =
            "2\r\n1:00:03,000-->1:00:04,0\r\n{\\an8}Ann: Salt & 3 < 4\r\n"
            + "1\r\n00:00:01,000 --> 00:00:02,5 X1:0\r\n<font color=\"red\"><I>Low</I></font> tide \r\nat noon\r\n\r\n\r\n"
        let subtitles = try Subtitles(parsing: written, file: "a.srt")
        XCTAssertEqual(subtitles.webVTT, clean)
        XCTAssertEqual(subtitles.plain, "Low tide at noon\nAnn: Salt & 3 < 4")
    }

    func testMistakesAreNamed() {
        let mistakes = ["1\n00:00:05,000 --> 00:00:02,000\nBack": 2, "\n\nsoon --> later\nText": 3, "Just words": nil]
        for (text, line) in mistakes {
            XCTAssertThrowsError(try Subtitles(parsing: text, file: "a.srt")) { error in
                XCTAssertEqual((error as? Diagnostic)?.location, SourceLocation(file: "a.srt", line: line))
            }
        }
    }
}
