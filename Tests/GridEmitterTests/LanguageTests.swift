import SiteModel
import XCTest

@testable import GridEmitter

final class LanguageTests: XCTestCase {
    private let alone = [
        "gridsite.yaml": "language: de\ntitle: Küsten\nbase_url: https://example.org/x/",
        "nord/index.md": front(
            "title: Norden\nitem_pages: true\npage_size: 1\ndeep_zoom: true\ndownload: large\naliases: [/alt/]",
            "[Mehr](../about.md)"),
        "nord/a.jpg": photo("a"), "nord/a.md": front("title: Boot\ntags: [Meer]\ndate: 2024-06-02"),
        "nord/b.jpg": photo("b"), "about.md": "Hallo",
    ]

    private var translated: [String: String] {
        alone + [
            "gridsite.yaml": alone["gridsite.yaml", default: ""] + "\nlanguages: [en, ar]",
            "nord/index.en.md": front("title: North", "[More](../about.md)"), "nord/a.en.md": front("title: Boat"),
        ]
    }

    func testALanguageAddsItsPagesAndNoPicture() throws {
        let (one, three) = (try TestSite(alone), try TestSite(translated))
        func own(_ site: TestSite, in folder: String) -> Set<String> {
            let paths = site.documents().map(\.path).filter { $0.hasPrefix(folder) }
            let shared = ["assets/", "en/", "ar/", "sitemap.xml", "favicon.svg", "nord/iiif.json"]
            return Set(
                paths.map { String($0.dropFirst(folder.count)) }.filter { !shared.contains(where: $0.hasPrefix) })
        }
        for folder in ["", "en/", "ar/"] { XCTAssertEqual(own(three, in: folder), own(one, in: ""), folder) }
        XCTAssertEqual(three.plan.renderJobs.map(\.renditions), one.plan.renderJobs.map(\.renditions))
        let paths = three.documents().map(\.path)
        XCTAssertEqual(paths.count, Set(paths).count)
        XCTAssertEqual(paths.count { $0.hasPrefix("assets/viewer-") && $0.hasSuffix(".js") }, 1)
    }

    func testPagesStayInTheirLanguageAndLeadToTheOthers() throws {
        let site = try TestSite(translated)
        let page = try site.text(of: "en/nord/index.html")
        for part in [
            #"<html lang="en" dir="ltr">"#, #"<a href="../../en/about/">More</a>"#, "2 June 2024",
            #"<link rel="canonical" href="https://example.org/x/en/nord/">"#,
            #"hreflang="x-default" href="https://example.org/x/nord/">"#,
            #"hreflang="ar" href="https://example.org/x/ar/nord/">"#,
            #"<a href="../../nord/" hreflang="de" lang="de"><bdi dir="ltr">Deutsch</bdi>"#,
            #"<a href="../../ar/nord/" hreflang="ar" lang="ar"><bdi dir="rtl">العربية</bdi>"#,
            #""nextPage":"en/nord/page/2/""#, #""catalog":"en/nord/page/items.js""#,
            #""downloads":"en/nord/page/downloads.json""#, "../../en/feed.xml", #"src="../../assets/media/"#,
        ] {
            XCTAssert(page.contains(part), part)
        }
        XCTAssert(try site.text(of: "ar/alt/index.html").contains(#"data-to="../../ar/nord/""#))
        XCTAssert(try site.text(of: "en/feed.xml").contains("<id>https://example.org/x/en/nord/</id>"))
        XCTAssert(try site.text(of: "en/search/index.js").contains("Boat"))
    }

    func testWhatIsNotTranslatedIsMarked() throws {
        let site = try TestSite(translated)
        let mark = #" lang="de" dir="ltr""#
        let (album, item) = (try site.text(of: "ar/nord/index.html"), try site.text(of: "ar/nord/a/index.html"))
        for part in [
            "<h1><bdi\(mark)>Norden<", "alt=\"Boot\"\(mark)", "<bdi\(mark)>Küsten<", "\"untranslated\"\(mark)>",
        ] {
            XCTAssert(album.contains(part), part)
        }
        XCTAssert(album.contains(#""untranslated":["Boot","Meer","Norden"]"#))
        for part in ["<h1><bdi\(mark)>Boot<", "\(mark)>Meer</a>"] { XCTAssert(item.contains(part), part) }
        XCTAssert(try site.text(of: "en/nord/a/index.html").contains("<h1><bdi>Boat<"))
        XCTAssertFalse(try site.text(of: "nord/index.html").contains("untranslated"))
    }

    func testTheSitemapAndIIIFHaveAllLanguages() throws {
        let site = try TestSite(translated)
        let entries = try site.text(of: "sitemap.xml").split(separator: "\n").filter { $0.contains("/about/</loc>") }
        XCTAssertEqual(entries.map { $0.ranges(of: "<xhtml:link").count }, [4, 4, 4])
        let manifest = try site.text(of: "nord/iiif.json")
        XCTAssert(manifest.contains(#""label":{"de":["Norden"],"en":["North"]}"#))
        XCTAssert(manifest.contains(#""value":{"de":["2. Juni 2024"],"en":["2 June 2024"],"ar":["2 يونيو 2024"]}"#))
    }

    func testANewTranslationRemakesOnlyItsOwnPages() throws {
        let before = try TestSite(translated)
        let after = try TestSite(translated + ["about.ar.md": "مرحبا"], after: before)
        let known = Dictionary(uniqueKeysWithValues: before.documents().map { ($0.path, $0.fingerprint) })
        let changed = after.documents().filter { known[$0.path] != $0.fingerprint }.map(\.path)
        XCTAssert(changed.contains("ar/about/index.html"))
        XCTAssertEqual(changed.filter { !$0.hasPrefix("ar/") }, [])
    }

    func testAnOldCopyOfTheHeadIsPointedOut() throws {
        let languages = try TestSite(translated).plan.site.settings.languages
        let head = ThemeFile(name: "partials/head.mustache", bytes: Array("<title>x</title>".utf8), isBuiltIn: false)
        let compiled = Theme.compile(files: TestSite.builtInTheme + [head], languages: languages, look: .usual)
        XCTAssertEqual(compiled.diagnostics.map(\.remedy), ["add {{>partials/languages_head}} to it"])
    }
}
