import XCTest

@testable import SiteModel
@testable import SiteWriting

extension TestSite {
    static let languages = "language: de\nlanguages: [en, ar]\n"

    /// A German site that is also in English and Arabic, and has at least the picture `a.jpg`.
    static func trilingual(_ files: [String: String], settings: String = "") throws -> TestSite {
        try TestSite(pictures: "a.jpg", files.merging(["gridsite.yaml": languages + settings]) { own, _ in own })
    }

    /// In German, English and Arabic. The site must load with nothing to report.
    func editions(file: StaticString = #filePath, line: UInt = #line) throws -> [Site] {
        let result = load()
        XCTAssertEqual(result.diagnostics.map(\.message), [], "\(texts)", file: file, line: line)
        return try XCTUnwrap(result.site, file: file, line: line).inEveryLanguage
    }

    /// All its files but the pictures.
    var texts: [String: String] {
        snapshot.filter { !$0.key.hasSuffix(".jpg") && !$0.value.isEmpty }.mapValues {
            String(decoding: $0, as: UTF8.self)
        }
    }

    /// For `a.jpg` of that album.
    func translate(_ key: String, name: String? = nil, in album: AlbumName = [], into code: String, as text: String)
        throws
    {
        let item = ItemName.file((album + ["a.jpg"]).joined(separator: "/"))
        try edit(.translate(.ofItems(key, name: name, [item], in: album), into: code, as: text))
    }

    func translate(_ key: String, name: String? = nil, of page: PageName, into code: String, as text: String) throws {
        try edit(.translate(.ofPage(key, name: name, page), into: code, as: text))
    }

    func contents(ofPage id: String = "") throws -> ViewedContents {
        try XCTUnwrap(load().view?.contents(ofPage: id)?.contents)
    }
}
