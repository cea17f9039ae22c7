import CZip
import Foundation

@testable import SiteModel

/// The parts of a small workbook, written by hand as Excel writes them.
struct TestWorkbook {
    /// The styles 0 to 7 have these formats.
    private static let formats = [0, 14, 17, 164, 165, 166, 9, 21]

    var parts: [String: [UInt8]]

    init(sheets: [String], texts: [String] = [], properties: String = "") {
        func relations(_ targets: [(kind: String, path: String)]) -> String {
            let lines = targets.enumerated().map {
                "<Relationship Id='r\($0)' Type='http://example.org/\($1.kind)' Target='\($1.path)'/>"
            }
            return "<Relationships>\(lines.joined())</Relationships>"
        }
        let tabs = sheets.indices.map { "<sheet name='Tab \($0 + 1)' r:id='r\($0)'/>" }
        let codes = ["0000", "0.00 &quot;days&quot;", "[$-407]yyyy;@"].enumerated().map {
            "<numFmt numFmtId='\(164 + $0)' formatCode='\($1)'/>"
        }
        let styles = Self.formats.map { "<xf numFmtId='\($0)'/>" }
        var written = [
            "_rels/.rels": relations([("officeDocument", "xl/workbook.xml")]),
            "xl/workbook.xml": "<workbook><workbookPr \(properties)/><sheets>\(tabs.joined())</sheets></workbook>",
            "xl/_rels/workbook.xml.rels": relations(
                sheets.indices.map { ("worksheet", "sheet\($0).xml") }
                    + [("sharedStrings", "/xl/texts.xml"), ("styles", "styles.xml")]),
            "xl/texts.xml": "<sst>\(texts.map { "<si>\($0)</si>" }.joined())</sst>",
            "xl/styles.xml": "<styleSheet><numFmts>\(codes.joined())</numFmts>"
                + "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs>\(styles.joined())</cellXfs></styleSheet>",
        ]
        for (index, sheet) in sheets.enumerated() {
            written["xl/sheet\(index).xml"] = "<worksheet>\(sheet)</worksheet>"
        }
        parts = written.mapValues { Array($0.utf8) }
    }

    /// A sheet of texts, from lines with `|` between their cells.
    static func sheet(_ lines: String...) -> String {
        lines.map { line in
            let cells = line.components(separatedBy: "|").map { "<c t='inlineStr'><is><t>\($0)</t></is></c>" }
            return "<row>\(cells.joined())</row>"
        }.joined()
    }

    func zipped() throws -> [UInt8] {
        let file = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
        defer { try? FileManager.default.removeItem(at: file) }
        let archive = zip_open(file.path, ZIP_CREATE, nil)
        for (name, bytes) in parts.sorted(by: { $0.key < $1.key }) {
            let copy = malloc(bytes.count + 1)
            copy?.copyMemory(from: bytes, byteCount: bytes.count)
            let index = zip_file_add(archive, name, zip_source_buffer(archive, copy, UInt64(bytes.count), 1), 0)
            zip_file_set_mtime(archive, UInt64(index), 1_000_000_000, 0)
        }
        zip_close(archive)
        return Array(try Data(contentsOf: file))
    }
}
