import XCTest

@testable import SiteModel

final class InexactDateTests: XCTestCase {
    func testTheYearsThatEachFormStandsFor() {
        let years: [String: ClosedRange<Int>] = [
            "c. 1890": 1890...1890, "ca.1890": 1890...1890, "1890?": 1890...1890, "[1890]": 1890...1890,
            "Summer 1962": 1962...1962, "850": 850...850, "AD 79": 79...79, "79 CE": 79...79,
            "1920s": 1920...1929, "1920’s": 1920...1929, "1800s": 1800...1899, "late 1920s": 1926...1929,
            "1850-1875": 1850...1875, "1850 – 75": 1850...1875, "c. 1850/51": 1850...1851,
            "1920s to 1930s": 1920...1939, "19th century": 1800...1899, "19th c.": 1800...1899,
            "mid-19th century": 1833...1865, "18th–19th century": 1700...1899, "1st century": 1...99,
            "500 BC": -500 ... -500, "500-450 B.C.": -500 ... -450, "100 BC - AD 50": -100...50,
            "189-": 1890...1899, "[189?]": 1890...1899, "Winter 1999/00": 1999...2000, "pre-1914": 1914...1914,
            "5th century BCE": -499 ... -400, "1794–5": 1794...1795, "c.1797-8": 1797...1798, "1910–12": 1910...1912,
            "19XX": 1900...1999, "198X": 1980...1989, "1985-XX-XX": 1985...1985, "1904-06/1906-08": 1904...1906,
            "../1985": 1985...1985, "1990/..": 1990...1990, "1990-": 1990...1990, "2023-21": 2023...2023,
            "[1667,1668,1670..1672]": 1667...1672, "-0499": -500 ... -500, "published 1833": 1833...1833,
            "1965, printed 2010": 1965...1965, "1826–7, reprinted 1968": 1826...1827, "1890 Paris": 1890...1890,
            "XIXe siècle": 1800...1899, "18. Jh.": 1700...1799, "siglo XVII": 1600...1699, "19世紀": 1800...1899,
            "années 1920": 1920...1929, "1920年代": 1920...1929, "um 500 v. Chr.": -500 ... -500,
            "3. Jh. v. Chr.": -299 ... -200, "紀元前300年": -300 ... -300, "około 1930 r.": 1930...1930,
            "Sommer 1962 (Abzug 1980)": 1962...1962, "13 kesäkuuta 2024": 2024...2024, "plate 120, 1851": 1851...1851,
            "1920er": 1920...1929, "1920er Jahre": 1920...1929, "década de 1920": 1920...1929, "XIX w.": 1800...1899,
        ]
        for (text, range) in years {
            let date = InexactDate.read(text)
            XCTAssertEqual(date.map { $0.year...$0.lastYear }, range, text)
            XCTAssertEqual(date?.inexact?.text, text)
        }
        XCTAssertEqual(InexactDate.read("c.June 1962")?.isoDay, "1962-06")
        XCTAssertEqual(InexactDate.read("12-14 June 1962")?.isoDay, "1962-06-12")
        XCTAssertEqual(InexactDate.read("1985-04-XX")?.isoDay, "1985-04")
        XCTAssertEqual(InexactDate.read("2004-06-11%")?.isoDay, "2004-06-11")
        XCTAssertEqual(InexactDate.read("aufgenommen im Juni 1962")?.isoDay, "1962-06")
    }

    func testWhatMayBeASlipStaysAnError() throws {
        let mistakes = [
            "85", "45123", "2019-13", "2024-06-31", "31 June 1962", "13/06/24", "1875-1850", "19th", "1.5.89", "3.62",
            "-500", "99999999999999999999", "2024-13-45", "c. 2024-13-45", "13 Jnue 2024", "2O24-06-13", "13 June",
            "taken 31 Juni 1962", "Monday 31 June 1962", "Mon, 30 Feb 2024", "2024-60", "1985-13-XX",
            String(repeating: "long ago ", count: 30),
        ]
        for text in mistakes {
            try assertReports(["items.yaml": "- {text: a, date: '\(text)'}"], "items.yaml:1: error: ")
        }
    }

    func testWordsWithNoYearAreShownAndKeepTheFilesDateOut() throws {
        for text in ["n.d.", "Unknown", "?", "date not known", "Edo period", "ohne Jahr", "平成3年", "XXXX-12-XX"] {
            let item = try home(["a.jpg": "date=2024-06-02", "items.yaml": "- {image: a.jpg, date: '\(text)'}"]).items[
                0]
            XCTAssertEqual(item.fields[.date]?.text, text)
            XCTAssertNil(item.date)
        }
        XCTAssertNil(try home(["index.md": front("date: n.d.")]).info.date)
        try assertReports(["index.md": front("date: soon")], "index.md:2: error: \"soon\" has no year")
    }

    func testWhereADateIsFiled() throws {
        let headings = [
            "1794–5": "1794", "1794-5": "1794", "1910–12": "1910", "1910-12": "1910-12", "2024–06": "2024-06",
            "2024-6": "2024-06", "1920s": "1920s", "189-": "189-", "1850-1875": "1850-1875", "19XX": "19XX",
        ]
        for (text, heading) in headings {
            XCTAssertEqual(try self.heading(of: text), heading, text)
        }
    }

    func testTatesDates() throws {
        let file = sharedData + "/catalogues/tate-dates.tsv"
        guard let table = try? String(contentsOfFile: file, encoding: .utf8) else { throw XCTSkip("no \(file)") }
        let rows = table.parts(between: "\r\n").dropFirst().map { $0.parts(between: "\t") }
        let manifest = "text\tdate\n" + rows.map { "a\t\($0[0])\n" }.joined()
        let dates = try home(["items.tsv": manifest]).items.map { $0.date?.period(withMonth: true) }
        let shown = zip(rows, dates).filter { row, _ in row.count > 1 && row[0].contains(row[1]) }
        let misfiled = shown.filter { row, date in date?.inexact != nil || date?.isoDay != row[1] }
        XCTAssertGreaterThan(shown.count, 600)
        XCTAssertLessThanOrEqual(misfiled.count * 100, shown.count, "\(misfiled.map(\.0))")
        XCTAssertEqual(dates.compactMap { $0?.month }, [])
    }

    private func heading(of text: String) throws -> String? {
        let period = try home(["items.yaml": "- {text: a, date: '\(text)'}"]).items[0].date?.period(withMonth: true)
        return period?.inexact?.text ?? period?.isoDay
    }
}
