import XCTest

@testable import SiteModel

/// Every value knows its file, and its bytes in that file.
final class OriginTests: XCTestCase {
    /// The file and the bytes that a field of `a.jpg` comes from, as `file: bytes`.
    private func written(_ field: ItemField, in files: [String: String]) throws -> String? {
        let files = ["a.jpg": "title=Own;camera=Leica"] + files
        return try text(at: try load(files).items["/a.jpg"]?.fields.statement(of: field)?.origin, in: files)
    }

    private func text(at origin: Origin?, in files: [String: String]) throws -> String? {
        guard let origin else { return nil }
        guard let bytes = origin.bytes else { return origin.file }
        let all = Array(try XCTUnwrap(files[origin.file]).utf8)
        return origin.file + ": " + String(decoding: all[bytes], as: UTF8.self)
    }

    func testEachKindOfFileHoweverItWasSaved() throws {
        let cases: [(file: String, text: String, field: ItemField, bytes: String)] = [
            ("items.yaml", "# Köln 🌊\n- image: a.jpg\n  alt: é\n  title: 'Dünen' # x\n", .title, "'Dünen'"),
            ("items.yaml", "- {image: a.jpg, alt: 東京, tags: [a, ü] }\n", .tags, "[a, ü]"),
            ("items.yaml", "- image: a.jpg\n  tags:\n    - a\n    - b\n\n  # x\n  alt: c\n", .tags, "- a\n    - b"),
            (
                "items.json", "[\n {\"alt\": \"é\",\n \"image\": \"a.jpg\", \"title\": \"A \\\"b\\\"\" }]", .title,
                #""A \"b\"""#
            ),
            ("items.csv", "Ünser Katalog\n\nimage,note,title\nb.jpg,\"x\ny\",\na.jpg,é,\"A, b\"\n", .title, "\"A, b\""),
            ("items.tsv", "title\timage\n\nDünen\ta.jpg", .title, "Dünen"),
            ("items.csv", "image,title\na.jpg,Last", .title, "Last"),
            ("a.md", "\n---\nalt: é\ntitle: Dünen\n---\nText\n", .title, "Dünen"),
            ("a.md", "---\nalt: é\n---\nTwo\nlines", .caption, "Two\nlines"),
            ("a.md", "Date: 2020\nTitle:  Dünen \n\nText", .title, "Dünen"),
            ("index.md", front("all_items: {credit: Anon}"), .credit, "Anon"),
            ("gridsite.yaml", "title: é\ncopyright: © Ann\n", .copyright, "© Ann"),
        ]
        for (file, text, field, bytes) in cases {
            for (mark, lineEnd) in [("", "\n"), ("\u{feff}", "\n"), ("\u{feff}", "\r\n"), ("", "\r")] {
                let saved = mark + text.replacing("\n", with: lineEnd)
                XCTAssertEqual(
                    try written(field, in: ["b.jpg": "", file: saved]),
                    file + ": " + bytes.replacing("\n", with: lineEnd), saved.debugDescription)
            }
        }
    }

    func testTheFirstSourceThatHasAFieldGivesIt() throws {
        let takeout = #"{"description": "Google", "photoTakenTime": {"timestamp": "1"}}"#
        var files = [
            "items.yaml": "- {image: a.jpg, caption: Entry}", "a.jpg.md": "Full", "a.md": "Stem",
            "a.xmp": "caption=XMP", "a.jpg.json": takeout, "a.jpg": "caption=Own",
            "index.md": front("all_items: {caption: All}"),
        ]
        let order: [(String, MetadataSource)] = [
            ("items.yaml", .entry), ("a.jpg.md", .markdownSidecar), ("a.md", .markdownSidecar), ("a.xmp", .xmpSidecar),
            ("a.jpg.json", .takeout), ("a.jpg", .file), ("index.md", .allItems),
        ]
        for (file, source) in order {
            let caption = try load(files).items["/a.jpg"]?.fields.statement(of: .caption)
            XCTAssertEqual(caption?.origin?.file, file)
            XCTAssertEqual(caption?.source, source)
            files[file] = file == "a.jpg" ? "" : nil
        }
    }

    func testEachOfTheSitesOwnFieldsHasItsOwn() throws {
        let files = [
            "gridsite.yaml": "fields: [maker, material]", "a.jpg": "", "a.md": front("maker: Ann\nmaterial: Wood"),
            "items.csv": "image,material\na.jpg,Clay",
        ]
        let origins = try XCTUnwrap(load(files).items["/a.jpg"]).ownValues.map { try text(at: $0.origin, in: files) }
        XCTAssertEqual(origins, ["a.md: Ann", "items.csv: Clay"])
    }
}
