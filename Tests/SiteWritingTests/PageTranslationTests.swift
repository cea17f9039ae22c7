import XCTest

@testable import SiteModel
@testable import SiteWriting

final class PageTranslationTests: XCTestCase {
    private let north = PageName.album(["Nord"])

    private func album(_ index: String?, english: String? = nil) throws -> TestSite {
        let files = ["Nord/a.jpg": "", "Nord/index.md": index, "Nord/index.en.md": english]
        return try TestSite.trilingual(files.compactMapValues { $0 })
    }

    private func infos(_ site: TestSite) throws -> [PageInfo] { try site.editions().map { $0.home.albums[0].info } }

    func testAPagesTextsKeepTheirTranslations() throws {
        let ways = [
            ("Nord/index.md", try album(front("title: {de: Nord, en: North}\ndescription: {de: Kalt, en: Cold}"))),
            (
                "Nord/index.en.md",
                try album(front("title: Nord\ndescription: Kalt"), english: front("title: North\ndescription: Cold"))
            ),
        ]
        for (file, site) in ways {
            let contents = try site.contents(ofPage: "Nord")
            XCTAssertEqual(contents.settings["title"]?.value, .text("Nord"))
            XCTAssertEqual(contents.texts.map { $0.translations["en"]?.file }, [file, file])

            try site.set(["title"], "Norden", of: north)
            try site.set(["description"], .null, of: north)
            XCTAssertEqual(try infos(site).map(\.description), [nil, nil, nil])
            try site.set(["description"], "Eisig", of: north)
            XCTAssertEqual(try infos(site).map(\.description), ["Eisig", "Cold", "Eisig"])
            try site.translate("title", of: north, into: "ar", as: "شمال")
            XCTAssertEqual(try infos(site).map(\.title), ["Norden", "North", "شمال"])

            var expected = site.texts
            expected[file] = expected[file]?.replacing("North", with: "Arctic")
            try site.translate("title", of: north, into: "en", as: "Arctic")
            XCTAssertEqual(site.texts, expected)
        }
    }

    func testAPageIsTranslatedInAFileBesideIt() throws {
        let site = try TestSite.trilingual(["about.de.md": front("title: Ich", "Hallo")])
        let (page, before) = (PageName.prose("about.de.md", in: []), site.snapshot)
        let version = try XCTUnwrap(site.load().sources).version(of: page)
        try site.translate(TextKey.body, of: page, into: "en", as: "Hello")
        try site.translate("title", of: page, into: "en", as: "Me")
        XCTAssertEqual(site["about.en.md"], front("title: Me", "\nHello\n"))
        site.assertRefuses(.changedMeanwhile) { _ = try site.planner().plan(.setBody("x", of: page), seen: version) }

        try site.translate(TextKey.body, of: page, into: "en", as: "")
        try site.translate("title", of: page, into: "en", as: "")
        XCTAssertEqual(site.snapshot, before)
    }

    func testATranslationNeverBecomesAnAlbumsOnlyIndex() throws {
        let site = try album(nil)
        site.assertRefuses(.invalid) { try site.translate(TextKey.body, of: north, into: "en", as: "Cold") }
        try site.translate("title", of: north, into: "en", as: "North")
        XCTAssertEqual(try infos(site).map(\.title), ["Nord", "North", "Nord"])
    }

    func testWhatATranslationHoldsBackIsShownAndChangedThere() throws {
        let wishes: [(key: String, written: String, shown: Param)] = [
            ("hidden", "true", .flag(true)), ("draft", "true", .flag(true)), ("unlisted", "true", .flag(true)),
            ("password", "four long random words", .text("four long random words")),
        ]
        for (key, written, shown) in wishes {
            let site = try album(front("draft: false"), english: front("title: North\n\(key): \(written)"))
            let setting = try site.contents(ofPage: "Nord").settings[key]
            XCTAssertEqual(setting?.value, shown)
            XCTAssertEqual(setting?.file, "Nord/index.en.md")
            try site.set([.key(key)], .null, of: north)
            XCTAssertEqual(site["Nord/index.en.md"], front("title: North"))
            XCTAssertEqual(try infos(site)[0].audience, .everyone)
        }
        let locked = try album(front("password: four long words"), english: front("password: four long words"))
        try locked.set(["password"], "five other long words", of: north)
        XCTAssertEqual(locked["Nord/index.en.md"], front("password: five other long words"))
        XCTAssertEqual(locked["Nord/index.md"], locked["Nord/index.en.md"])
    }

    func testDeclaredSectionsAreTranslatedWhereTheyAreDeclared() throws {
        let index = front("sections: [Morgen, {title: Abend, footer: Ende}]")
        for english in [nil, front("sections: [Dawn, Dusk]")] {
            let site = try album(index, english: english)
            try site.write("- {image: a.jpg, section: Morgen}\n- {text: x, section: Abend}\n", to: "Nord/items.yaml")
            try site.translate("section", name: "Morgen", in: ["Nord"], into: "en", as: "Morning")
            try site.translate("footer", name: "Ende", of: north, into: "en", as: "End")
            let sections = try site.editions()[1].home.albums[0].sections
            XCTAssertEqual(sections[0].heading, .text("Morning"))
            XCTAssertEqual(sections[1].footer, "End")
            XCTAssertEqual(site["Nord/index.md"] == index, english != nil)
        }
    }

    func testALanguageStaysWhileItHasFiles() throws {
        let locked = front("password: four long random words", "x")
        let site = try TestSite.trilingual(["index.md": "Hallo", "b.md": locked, "b.en.md": "y"])
        site.assertRefuses(.invalid, at: "b.en.md") { try site.set(["languages"], .null, of: .site) }
        try site.set(["languages"], ["en", "fr"], of: .site)
        XCTAssertEqual(try site.editions().map(\.settings.language.code), ["de", "en", "fr"])
    }

    func testAnIgnoredTranslationIsNeitherWrittenOverNorCutOff() throws {
        let files = ["b.md": "Hallo", "b.en.md": front("title: Me", "Unfinished")]
        let site = try TestSite.trilingual(files, settings: "ignore: [b.en.md]\n")
        for key in [TextKey.body, "title"] {
            site.assertRefuses(.readOnly, at: "b.en.md") {
                try site.translate(key, of: .prose("b.md", in: []), into: "en", as: "x")
            }
        }
        site.assertRefuses(.invalid, at: "b.en.md") { try site.set(["languages"], ["ar"], of: .site) }
    }

    func testAnIndexThatIsOnlyATranslationKeepsItsWords() throws {
        let site = try album(nil, english: front("title: North", "Cold"))
        site.assertRefuses(.readOnly) { try site.translate("title", of: north, into: "ar", as: "شمال") }
        site.assertRefuses(.readOnly) { try site.set(["title"], "Nord", of: north) }
    }

    func testAPrivateAlbumChangesNoTranslationOfTheWholeSite() throws {
        let site = try TestSite.trilingual(
            ["Privat/index.md": front("unlisted: true"), "Privat/a.jpg": "", "Privat/a.md": front("tags: [Boote]")],
            settings: "translations: {Boote: {en: Boats}}\n")
        site.assertRefuses(.readOnly) {
            try site.translate("tags", name: "Boote", in: ["Privat"], into: "en", as: "Secret")
        }
    }

    func testNothingNewTakesALanguagesAddress() throws {
        let site = try TestSite.trilingual([:])
        XCTAssertEqual(try site.edit(.addAlbum(title: "EN", in: [])).made, "en-2")
        XCTAssertEqual(try site.edit(.addPage(title: "ar", in: [])).made, "ar-2.md")
    }

    func testAllThatIsMissingCanBeTranslated() throws {
        let settings = """
            title: Küsten
            description: Am Meer
            fields: {material: {label: Werkstoff, list: true}}
            menu: [about.md, {title: Laden, url: "https://example.org/"}]

            """
        let site = try TestSite.trilingual(
            [
                "about.md": front("title: Ich\ndescription: Kurz", "Hallo"), "a.jpg": "title=Küste",
                "Nord/index.md": front("group_by: folder", "Kalt"), "Nord/a.jpg": "", "Nord/a.md": "Weit",
                "Nord/Eis/index.md": front("sections: [{title: Tag, footer: Ende}]", "Glatt"), "Nord/Eis/a.jpg": "",
                "Nord/Eis/items.csv": "image,alt,tags,Werkstoff,section\na.jpg,Ein Boot,Boote,Holz; Eisen,Tag\n",
                "Privat/index.md": front("unlisted: true"), "Privat/a.jpg": "", "Privat/b.jpg": "",
                "Privat/items.yaml":
                    "- {image: a.jpg, tags: [Oma]}\n- {image: b.jpg, tags: [Oma, Boote]}\n- text: Ebbe\n",
            ], settings: settings)
        let gaps = try XCTUnwrap(site.load().view).gaps(in: "en")
        XCTAssertEqual(gaps.count, 22)
        for (number, gap) in gaps.enumerated() {
            let view = try XCTUnwrap(site.load().view)
            XCTAssertEqual(view.languages.map(\.missingCount), [0, gaps.count - number, gaps.count], "\(gap)")
            let contents = try gap.page.map(site.contents)
            let items = contents?.items.filter { gap.items.contains($0.id) } ?? []
            let texts = items.first?.texts ?? contents?.texts ?? view.siteTexts
            XCTAssert(texts.contains { $0.key == gap.key && $0.name == gap.name }, "\(gap)")

            var name = TextName.ofPage(gap.key, name: gap.name, gap.page.flatMap(view.name) ?? .site)
            if case .album(let album) = items.first.flatMap({ view.name(ofPage: $0.source.album) }) {
                let names = items.map { item in item.source.file.map { ItemName.file($0) } ?? .text(item.text ?? "") }
                name = .ofItems(gap.key, name: gap.name, names, in: album)
            }
            try site.edit(.translate(name, into: "en", as: "English " + String(repeating: "x", count: number + 1)))
        }
        XCTAssertEqual(try site.editions()[0].missingTranslations.filter { $0.message.contains("into en") }, [])
        XCTAssertEqual(site["gridsite.yaml"]?.contains("Oma"), false)
    }
}
