import Foundation
import XCTest

@testable import SiteModel

final class ManifestTests: XCTestCase {
    func testEveryFormatGivesTheSameItem() throws {
        let manifests = [
            "items.yml":
                "items:\n- {image: a.jpg, id: x, title: 1.10, tags: [é😀, 2024], focus: [0.3, 1], downloads: [a.pdf, b.pdf], selected: YES}",
            "items.json":
                #"[{"image": "a.jpg", "id": "x", "title": 1.10, "tags": ["\u00e9\ud83d\ude00", 2024], "alt": null,"#
                + #" "focus": [0.3, 1], "downloads": ["a.pdf", "b.pdf"], "selected": true}]"#,
            "items.csv":
                "Trip\n\nID;Image;Title;Tags;Focus;Downloads;Selected;Lens\nx;a.jpg;1.10;é😀|2024;0,3 1;a.pdf, b.pdf;X;50\n;;;\n",
            "items.tsv":
                "image\tid\ttitle\talt\ttags\tfocus\tdownloads\tselected\ra.jpg\tx\t1.10\t\té😀, 2024\t0.3,1\ta.pdf;b.pdf\t1",
        ]
        for (name, text) in manifests {
            let item = try XCTUnwrap(home([name: text, "a.jpg": "", "a.pdf": "", "b.pdf": ""]).items.first)
            XCTAssertEqual([item.id, item.title, item.alt], ["x", "1.10", nil], name)
            XCTAssertEqual(
                item.tags.map(\.name) + item.downloads.map(\.fileName), ["é😀", "2024", "a.pdf", "b.pdf"], name)
            XCTAssert(item.focus == Focus(x: 0.3, y: 1) && item.isSelected, name)
        }
    }

    func testLines() throws {
        try assertReports(
            ["items.json": "[\n {\"text\": \"a\",\n  \"span\": 0}\n]"], "items.json:3: error: span cannot be \"0\"")
        try assertReports(
            ["items.json": "[\n{\"text\": \"a\"}\n{}]"], "items.json:3: error: this is not valid JSON: expected a comma"
        )
        try assertReports(["items.csv": "text,span\r\n\"a\r\nb\",1\r\n\r\nc,0"], "items.csv:5: error: span cannot be")
        try assertReports(
            ["items.yaml": "- text: a\n  title: \"open\n- text: b"], "items.yaml:2: error: this is not valid YAML")
        try assertReports(
            ["items.yaml": "- text: a\n  text: b"], "items.yaml:2: error: the key \"text\" is given twice")
    }

    func testQuotesInTables() throws {
        XCTAssertEqual(
            try home(["items.csv": "text,title\nsay \"hi\",a\n5\"\n\"b,\"\"c\"\"\""]).ids,
            ["say \"hi\"", "5\"", "b,\"c\""])
        XCTAssertEqual(try home(["items.csv": "text\na, b; c"]).ids, ["a, b; c"])
        try assertReports(
            ["items.csv": "text,hidden\n\"a\" b,\nc,yes\n\"d\","], "items.csv:2: error: a cell in this row goes on")
        try assertReports(
            ["items.csv": "text,hidden\na,\n\"b,\nc,yes"], "items.csv:3: error: a quote in this row is never closed")
        try assertReports(["items.csv": "text,hidden\na, b,yes"], "items.csv:2: error: this row has more cells")
        try assertReports(["items.csv": "file,title\na,b"], "items.csv:1: error: no row names a column image")
    }

    func testCSVSpectrum() throws {
        let data = sharedData
        let names = (try? FileManager.default.contentsOfDirectory(atPath: data + "/csv-spectrum/csvs")) ?? []
        try XCTSkipIf(names.isEmpty, "no csv-spectrum in \(data)")
        for name in names {
            let parser = CSVParser(
                try Data(contentsOf: URL(fileURLWithPath: "\(data)/csv-spectrum/csvs/\(name)")), delimiter: 0x2c,
                file: name)
            let json = try Data(contentsOf: URL(fileURLWithPath: "\(data)/csv-spectrum/json/\(name.dropLast(3))json"))
            let rows = parser.rows.dropFirst().map { row in
                Dictionary(
                    uniqueKeysWithValues: parser.rows[0].cells.map { head in
                        (head.text, row.cells.first { $0.column == head.column }?.text ?? "")
                    })
            }
            XCTAssertNil(parser.failure, name)
            XCTAssertEqual(rows, try JSONDecoder().decode([[String: String]].self, from: json), name)
        }
    }

    func testPastedText() throws {
        let album = try home(["items.csv": "text,section,date\ne\u{301}\u{1b},a b,13\u{a0}Jun\u{a0}2024\nb,a\u{a0}b,"])
        XCTAssertEqual(Array(album.ids[0].utf8), Array("\u{e9}".utf8))
        XCTAssertEqual([album.items[0].date?.isoDay] + album.sections.map(\.id), ["2024-06-13", "a-b"])
    }

    func testAliasesAndMerges() throws {
        XCTAssertEqual(
            try home(["items.yaml": "- &a {text: a, title: T}\n- {<<: *a, text: b}\n- *a"]).items.map {
                $0.id + ($0.title ?? "")
            }, ["aT", "bT", "a-2T"])
    }

    func testPrecedenceFieldByField() throws {
        var files = [
            "a.jpg": "title=file;caption=file;alt=file;credit=*file*;camera=c;exposure=e",
            "a.xmp": "title=xmp;caption=xmp;alt=xmp",
            "a.md": front("title: sidecar", "sidecar"), "items.yaml": "- {image: a.jpg, title: manifest}",
        ]
        func fields() throws -> [String?] {
            try home(files).items.flatMap { [$0.title, $0.caption?.plain, $0.alt, $0.credit, $0.camera, $0.exposure] }
        }
        XCTAssertEqual(try fields(), ["manifest", "sidecar", "xmp", "*file*", "c", "e"])
        files["a.jpg.md"] = "longer name"
        files["gridsite.yaml"] = "metadata: [credit]"
        XCTAssertEqual(try fields(), ["manifest", "longer name", nil, "*file*", nil, nil])
        XCTAssertEqual(try home(["a.jpg": "caption=*a* <b>"]).items[0].caption?.sketch, "<p>*a* &lt;b&gt;</p>")
    }
}
