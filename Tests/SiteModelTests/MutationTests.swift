import Foundation
import MediaModel
import XCTest

@testable import SiteModel

/// Damaged files must give a site or an error with a place, and never a crash or a hang.
final class MutationTests: XCTestCase {
    private struct Mutator {
        private static let pieces =
            [
                "---\n", "\n", "\r", "\t", "  ", ": ", "- ", "\"", "'", "\\", ",", ";", "[", "]", "{", "}", "&a ", "*a",
                "<<: ", "#", "0", "-1", "1e400",
                "99999999999999999999", "../", "/", ":", ".", "**", "\u{301}", "\u{feff}", "😀", "null", "![", "](",
                "<!--", "%",
            ].map { Array($0.utf8) } + [[0xff], [0]]
        var state: UInt64

        mutating func below(_ bound: Int) -> Int {
            state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            return Int(state >> 33) % bound
        }

        mutating func mutate(_ text: String) -> [UInt8] {
            var bytes = Array(text.utf8)
            for _ in 0...below(3) {
                let start = below(bytes.count + 1)
                let range = start..<min(bytes.count, start + below(8))
                switch below(8) {
                case 0: bytes.removeLast(bytes.count - start)
                case 1, 2: bytes.removeSubrange(range)
                case 3: bytes.insert(contentsOf: Array(bytes[range]), at: below(bytes.count + 1))
                case 4, 5: bytes.replaceSubrange(range, with: Self.pieces[below(Self.pieces.count)])
                default: bytes.insert(contentsOf: Self.pieces[below(Self.pieces.count)], at: start)
                }
            }
            return bytes
        }
    }

    /// GRIDSITE_MUTATIONS asks for a longer run.
    private let rounds = ProcessInfo.processInfo.environment["GRIDSITE_MUTATIONS"].flatMap(Int.init) ?? 300

    private func mutate(_ name: String, _ text: String) throws {
        let root = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
        try FileManager.default.createDirectory(at: root, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: root) }
        for file in ["a.jpg", "b.pdf", "x.txt"] { try Data().write(to: root.appendingPathComponent(file)) }
        var mutator = Mutator(state: UInt64(text.utf8.count))
        var loaded = 0
        for round in 0...rounds {
            let bytes = round == 0 ? Array(text.utf8) : mutator.mutate(text)
            try Data(bytes).write(to: root.appendingPathComponent(name))
            let result = loadSite(at: root.path, options: LoadOptions(), inspector: TextInspector())
            let errors = result.diagnostics.filter { $0.severity == .error }
            let context = "\(String(decoding: bytes, as: UTF8.self)): \(result.messages)"
            XCTAssert(round > 0 || result.diagnostics.isEmpty, context)
            XCTAssertEqual(result.site == nil, !errors.isEmpty, context)
            XCTAssert(errors.allSatisfy { $0.location != nil && $0.remedy != nil }, context)
            loaded += errors.isEmpty ? 1 : 0
        }
        XCTAssert((rounds / 20..<rounds).contains(loaded), "\(loaded) of \(rounds) mutations of \(name) loaded")
    }

    func testFrontMatter() throws {
        let yaml = """
            title: Trip
            date: 13 Jun 2024 10:30 pm
            cover: a.jpg
            sections: [{title: A, layout: {type: table, aspect: "3:2"}}]
            layout:
              columns: [fixed: 100, {flexible: {minimum: 10, maximum: 90}, spacing: 2}]
              at: {compact: {columns: 2}}
            resources: [{src: "*.{jpg,png}", params: {weight: 2}}]
            cascade: {target: {path: /**}, publishDate: 2020-01-01T00:00:00+01:00}
            """
        try mutate("index.md", front(yaml, "![a](a.jpg) [b](b.pdf#c) <!-- d -->\n\n> - *e*"))
        try mutate("a.md", "Title: A\n    more\nDate: 2024-06-13\nAuthor: B\n\nText")
    }

    func testManifests() throws {
        try mutate(
            "items.yaml",
            "- &a\n  image: a.jpg\n  focus: [0.3, 0.5]\n  downloads: [b.pdf]\n  caption: '*a*'\n- {<<: *a, id: b, link: /}\n- text: 😀"
        )
        try mutate(
            "items.json",
            #"{"items": [{"image": "a.jpg", "tags": ["\u00e9", 1], "selected": false}, {"text": "a longer line of \"text\""}]}"#
        )
        try mutate(
            "items.csv",
            "sep=;\r\nimage;text;date;title\r\na.jpg;;13/06/2024;\"a \"\"b\"\"\r\nc\"\r\n;t;02/06/2024;5\"\r\n")
    }

    func testWorkbooks() throws {
        let cells = "<c r='A2' t='s'><v>0</v></c><c r='B2' s='1'><v>35981.5</v></c><c s='4'><f>1</f><v>1.5</v></c>"
        let sheet = TestWorkbook.sheet("image|date") + "<row r='2'>\(cells)</row><mergeCell ref='A1:A2'/>"
        let book = TestWorkbook(sheets: [sheet], texts: ["<r><t>a_x0041_</t></r>"])
        let (names, whole) = (book.parts.keys.sorted(), try book.zipped())
        var mutator = Mutator(state: 4)
        var read = 0
        for _ in 0..<rounds {
            var (changed, bytes) = (book, whole)
            let name = names[mutator.below(names.count)]
            changed.parts[name] = mutator.mutate(String(decoding: book.parts[name] ?? [], as: UTF8.self))
            bytes[mutator.below(bytes.count)] = UInt8(mutator.below(256))
            read += [try changed.zipped(), bytes].count { (try? Workbook($0)) != nil }
        }
        XCTAssert((rounds / 20..<2 * rounds).contains(read), "\(read) were read")
    }

    func testSubtitles() throws {
        let text = "WEBVTT\n\n1\n00:00:01,000 --> 00:02.5 line:0\n<v Ann><i>A</i> &amp; {\\an8}b\n\n0:03 --> 0:04\nc"
        var mutator = Mutator(state: 5)
        var read = 0
        for _ in 0..<rounds {
            let mutated = String(decoding: mutator.mutate(text), as: UTF8.self)
            guard let subtitles = try? Subtitles(parsing: mutated, file: "a.vtt") else { continue }
            XCTAssertEqual(try Subtitles(parsing: subtitles.webVTT, file: "a.vtt"), subtitles, mutated)
            read += 1
        }
        XCTAssert((rounds / 20..<rounds).contains(read), "\(read) were read")
    }

    func testSettings() throws {
        try mutate(
            "gridsite.yaml",
            "base_url: https://example.org/a\nlanguage: pt-BR\nbreakpoints: {a: 0, b: {from: 600, preview: 700}}\nimages: {sizes: [60, 90]}\nignore: ['**/x*']"
        )
    }

    func testPictureSettings() throws {
        try mutate(
            "gridsite.yaml",
            "watermark: {image: a.jpg, size: 0.3, position: top}\nimages: {largest: 900, color: srgb}\nmetadata_encoding: koi8-r\nlicense: https://example.org/"
        )
    }

    func testTakeout() throws {
        let json = #"{"title": "a.jpg", "description": "Low tide", "photoTakenTime": {"timestamp": "1563105600"}}"#
        var mutator = Mutator(state: 2)
        var dated = 0
        for _ in 0..<rounds {
            let text = String(decoding: mutator.mutate(json), as: UTF8.self)
            let stem = String(decoding: mutator.mutate("a.jpg.supplemental-metadata(1)"), as: UTF8.self)
            let name = stem.filter { $0 != "/" && $0 != "\0" && $0 != "\u{301}" }.replacingOccurrences(
                of: "/", with: "")
            let result = try load([
                "a.jpg": "", "a(1).jpg": "", "a-edited(1).jpg": "", "x\(name).json": json, "a.jpg.json": text,
            ])
            let others = result.diagnostics.filter { !$0.cause.hasPrefix("this file of Google Takeout cannot be read") }
            XCTAssert(others.allSatisfy { $0.severity == .note }, "\(name) \(text): \(result.messages)")
            dated += result.site?.home.items.count { $0.caption != nil } == 0 ? 0 : 1
        }
        XCTAssertGreaterThan(dated, rounds / 10)
    }

    func testDatesInNames() {
        var mutator = Mutator(state: 3)
        var read = 0
        for name in ["PXL_20190714_200500123.jpg", "Screenshot 2019-03-01 at 1.15.00 PM.png"] {
            for _ in 0..<rounds * 5 {
                guard let date = CalendarDate(inName: String(decoding: mutator.mutate(name), as: UTF8.self)) else {
                    continue
                }
                XCTAssertNotNil(date.day)
                read += 1
            }
        }
        XCTAssertGreaterThan(read, rounds)
    }

    func testDates() {
        var mutator = Mutator(state: 1)
        var read = 0
        for text in ["2024-06-13T10:30:00.5+02:00", "Thu, 13th June 2024 2:30 pm", "13.06.2024", "20240613"] {
            for _ in 0..<rounds * 5 {
                let mutated = String(decoding: mutator.mutate(text), as: UTF8.self)
                _ = WrittenDate.flaw(of: mutated)
                guard case .certain(let date, _) = WrittenDate(mutated)?.reading else { continue }
                guard case .certain(let again, _) = WrittenDate(date.isoDay)?.reading else { return XCTFail(mutated) }
                XCTAssertEqual(again.isoDay, date.isoDay, mutated)
                read += 1
            }
        }
        XCTAssertGreaterThan(read, rounds)
    }
}
