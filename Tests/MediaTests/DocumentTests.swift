import MediaModel
import XCTest

@testable import Media

final class DocumentTests: CacheTestCase {
    /// Each page has further keys, and its drawing. Poppler makes up for the missing table of offsets.
    private func pdf(_ pages: [(keys: String, drawing: String)], trailer: String = "") throws -> String {
        let font = "/Resources <</Font <</F <</Type /Font /Subtype /Type1 /BaseFont /Helvetica>> >> >>"
        let kids = pages.indices.map { "\(3 + 2 * $0) 0 R" }.joined(separator: " ")
        var objects = ["<</Type /Catalog /Pages 2 0 R>>", "<</Type /Pages /Count \(pages.count) /Kids [\(kids)]>>"]
        for (keys, drawing) in pages {
            let contents = "/Contents \(objects.count + 2) 0 R"
            objects.append("<</Type /Page /Parent 2 0 R /MediaBox [0 0 200 100] \(keys) \(font) \(contents)>>")
            objects.append("<</Length \(drawing.utf8.count)>>\nstream\n\(drawing)\nendstream")
        }
        let body = objects.enumerated().map { "\($0 + 1) 0 obj\n\($1)\nendobj\n" }.joined()
        return try write("%PDF-1.4\n\(body)trailer\n<</Root 1 0 R \(trailer)>>\n%%EOF\n".utf8, as: "a.pdf")
    }

    private func colour(of facts: MediaFacts, at path: String) throws -> [Int] {
        let source = MediaSource(path: path, displayPath: "a", facts: facts)
        return try open("site").rgb(of: source, at: PixelSize(square: 1)).map { Int((Double($0) / 255).rounded()) }
    }

    private func problem(at path: String) throws -> MediaProblem? {
        if case .failure(let problem) = try open("site").probeAsset(path, as: .document) { problem } else { nil }
    }

    func testEachPageIsAPictureAsItIsShown() throws {
        let path = try pdf([
            ("", "1 0 0 rg 0 0 200 100 re f BT /F 9 Tf 9 9 Td (mill's deed mill's) Tj ET"),
            ("/Rotate 90", "0 1 0 rg 0 0 200 100 re f"),
            ("/CropBox [0 0 50 50]", "0 0 1 rg 0 0 50 50 re f BT /F 9 Tf 120 70 Td (margin) Tj ET"),
        ])
        let facts = try open("site").probeAsset(path, as: .document).get()
        XCTAssertEqual(
            facts.parts.map { [$0.size.width, $0.size.height] }, [[3000, 1500], [1500, 3000], [3000, 3000]])
        XCTAssertEqual(try facts.parts.map { try colour(of: $0, at: path) }, [[1, 0, 0], [0, 1, 0], [0, 0, 1]])
        XCTAssertEqual(Set(facts.parts.map(\.contentHash)).count, 3)
        XCTAssertEqual(facts.words, "mill’s deed")
    }

    func testAPDFThatHasChangedIsNotRenderedUnderItsOldName() throws {
        let path = try pdf([("", "")])
        let page = try open("site").probeAsset(path, as: .document).get().parts[0]
        _ = try write(String(contentsOfFile: path, encoding: .utf8).replacing("200", with: "300").utf8, as: "a.pdf")
        XCTAssertThrowsError(try colour(of: page, at: path)) { XCTAssertEqual($0 as? RenderFailure, .sourceChanged) }
    }

    func testBadFilesAreNamed() throws {
        let keys = String(repeating: "a", count: 32)
        let lock = "/ID [(a) (a)] /Encrypt <</Filter /Standard /V 1 /R 2 /P -4 /O (\(keys)) /U (\(keys))>>"
        XCTAssertEqual(try problem(at: pdf([("", "")], trailer: lock)), .encryptedPDF)
        XCTAssertEqual(try problem(at: write("%PDF-1.7\n1 0 obj".utf8, as: "a.pdf")), .damagedPDF)
        XCTAssertEqual(try problem(at: write("Dear Ann".utf8, as: "a.pdf"))?.text.contains("neither a PDF"), true)
        let book = try pdf(Array(repeating: ("", ""), count: MediaLimits.pages + 1))
        XCTAssertEqual(try problem(at: book)?.text.contains("limit of 2000 pages"), true)
    }

    func testAPageIsHeldToItsLimits() throws {
        let veils = String(repeating: "0 0 m 200 100 l 0 100 l 200 0 l f ", count: 20_000)
        let slow = PDFFile(path: try pdf([("", veils)]), run: PopplerRun(seconds: 1))
        XCTAssertThrowsError(try slow.picture(ofPage: 0)) {
            XCTAssertEqual(($0 as? MediaProblem)?.text.contains("limit of 1 seconds"), true, "\($0)")
        }
        let large = PDFFile(path: try pdf([("/MediaBox [0 0 9000 9000]", "")]), run: PopplerRun(megabytes: 150))
        XCTAssertThrowsError(try large.picture(ofPage: 0)) {
            XCTAssertEqual(($0 as? MediaProblem)?.text.contains("limit of 150 MB"), true, "\($0)")
        }
    }

    func testThePagesOfATIFF() throws {
        // Each page is one pixel, and the second is a preview.
        let pages: [(isPreview: Int, colour: [UInt8])] = [(0, [255, 0, 0]), (1, [0, 255, 0]), (0, [0, 0, 255])]
        var bytes = Array("MM\0*".utf8) + [UInt8](8, width: 4)
        for (index, page) in pages.enumerated() {
            let pixels = bytes.count + 2 + 9 * 12 + 4
            let tags = [254: page.isPreview, 256: 1, 257: 1, 258: 8, 262: 2, 273: pixels, 277: 3, 278: 1, 279: 3]
            bytes += [UInt8](tags.count, width: 2)
            for (tag, value) in tags.sorted(by: <) {
                bytes += [UInt8](tag, width: 2) + [0, 4, 0, 0, 0, 1] + [UInt8](value, width: 4)
            }
            bytes += [UInt8](index == 2 ? 0 : pixels + 4, width: 4) + page.colour + [0]
        }
        let path = try write(bytes, as: "a.tif")
        let parts = try open("site").probeAsset(path, as: .document).get().parts
        XCTAssertEqual(try parts.map { try colour(of: $0, at: path) }, [[1, 0, 0], [0, 0, 1]])
    }
}
