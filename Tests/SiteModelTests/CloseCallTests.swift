import XCTest

@testable import SiteModel

/// Slips and harmless words that lie close together.
final class CloseCallTests: XCTestCase {
    private let album = ["c/a.jpg": "tags=family,party,Hanna", "c/b.jpg": ""]
    private let secret = "walnut harbour violin"

    private func sheet(_ column: String, _ first: String, _ second: String = "") -> [String: String] {
        ["c/items.csv": "image,\(column)\na.jpg,\(first)\nb.jpg,\(second)"]
    }

    func testSlipsStopTheBuildAndPrintNoPassword() throws {
        let slips: [[String: String]] = [
            ["c/index.md": front("description: >\n  Our day\n  password: \(secret)")],
            ["c/items.yaml": "- image: a.jpg\n  caption: >-\n    Us\n    hidden: true"],
            ["c/index.md": front("title: C", "```yaml\npassword: \(secret)\n```")],
            ["c/index.md": front("title: C", "Welcome.\n\nPassword for the family: \(secret)")],
            ["c/index.md": "password \(secret)"], ["c/index.md": front("password; \(secret)")],
            ["c/index.md": front("require_password: \(secret)")], ["c/index.md": front("lösenord: \(secret)")],
            ["c/index.md": front("title: C"), "c/lock.md": front("password: \(secret)")],
            ["c/info.md": front("hidden: true")], ["c/index.md": front("download: #none")],
            ["c/index.md": front("exclude_tags:\n  - #private")], ["c/index.md": front("downloads: disabled")],
            ["c/items.txt": "image\thidden\na.jpg\tx"], ["c/items.csv.bak": "image,hidden\na.jpg,x"],
            ["c/items.yaml": "- {image: a.jpg, location: hidden}"], ["c/.Photo Details.csv.icloud": "x"],
            ["c/Photo Details.xlsx": "x"], sheet("Hide", "until 2030"), sheet("Private", "donor's request"),
            sheet("Hiden", "loan"), sheet("Embargo until", "2040-01-01"), sheet("OK to publish", "no"),
            sheet("On website", "no"), sheet("Status", "Internal"), sheet("Publish", "x"), sheet("Dold", "x"),
        ]
        for slip in slips {
            let result = try load(album + slip)
            XCTAssertFalse(result.errors.isEmpty, "\(slip)")
            XCTAssertFalse(result.messages.contains { $0.contains("walnut") }, "\(result.messages)")
        }
    }

    func testATableOfICloudUnderATitleStillHides() throws {
        for above in ["sep=,\n", "My photos\n\n"] {
            try assertShows(album + ["c/Photo Details.csv": above + "imgName,hidden,deleted\na.jpg,yes,no"], "/c/b.jpg")
        }
    }

    func testHarmlessNeighboursBuild() throws {
        let harmless: [[String: String]] = [
            [
                "c/Album notes.docx": "x", "c/Index of names.docx": "x", "c/Items sold 2023.xlsx": "x",
                "c/stems.xlsx": "x",
            ],
            ["c/gallery-talk.md": front("draft: true", "Soon")], ["c/soon.md": front("title: Soon\ndraft: true")],
            ["gridsite.yaml": "exclude_tags: [family only, private party, Anna]"],
            ["gridsite.yaml": "ignore: [raw]", "draw/d.jpg": ""],
            ["c/index.md": front("title: C", "## Private:\n\nText")],
            ["c/index.md": front("title: C", "Watermark: Crown and fleur-de-lis")],
            ["c/index.md": front("description: >\n  Hidden coves: a walk\nsitemap: {exclude: true}")],
            ["c/index.md": "Password protected albums are for clients."],
            ["c/flickr.json": "{\n\"exif\": []\n}", "c/film.srt": "1\nPassword: swordfish"],
            sheet("Craft", "yes"), sheet("Ridden", "yes"), sheet("Publish", "x", "x"), sheet("On display", "no"),
        ]
        for files in harmless { XCTAssertEqual(try load(album + files).errors, [], "\(files)") }
    }
}
