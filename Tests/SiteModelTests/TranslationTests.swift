import XCTest

@testable import SiteModel

/// A German site that is also in English and Arabic.
func trilingual(_ files: [String: String], settings: String = "") -> [String: String] {
    files.merging(["gridsite.yaml": "language: de\nlanguages: [en, ar]\n" + settings]) { own, _ in own }
}

/// The site in German, English and Arabic. It must load with nothing to report.
func editions(_ files: [String: String], settings: String = "", file: StaticString = #filePath, line: UInt = #line)
    throws -> [Site]
{
    let result = try load(trilingual(files, settings: settings))
    XCTAssertEqual(result.messages, [], file: file, line: line)
    return try XCTUnwrap(result.site, file: file, line: line).inEveryLanguage
}

final class TranslationTests: XCTestCase {
    private func titles(_ files: [String: String], settings: String = "") throws -> [String?] {
        try editions(files, settings: settings).map { $0.items[0].title }
    }

    func testEveryWayToTranslateATitleGivesTheSame() throws {
        let ways: [[String: String]] = [
            ["items.yaml": "- {image: a.jpg, title: {de: Küste, EN: Coast}}"],
            ["items.json": #"[{"image": "a.jpg", "title": {"en": "Coast", "de": "Küste", "ar": null}}]"#],
            ["items.yaml": "- {image: a.jpg, title: Küste, title_en: Coast}"],
            ["items.csv": "image,title,title_en\na.jpg,Küste,Coast"],
            ["items.csv": "Image;title (en);Title;Title [AR]\na.jpg;Coast;Küste;"],
            ["items.tsv": "image\tTitle [DE]\tTitle [EN]\na.jpg\tKüste\tCoast"],
            ["a.jpg.md": front("title: Küste"), "a.jpg.en.md": front("title: Coast")],
            ["a.de.md": front("title: Küste"), "a.EN.md": front("title: Coast")],
            ["items.csv": "image,title\na.jpg,Küste", "a.jpg.en.md": front("title: Coast")],
            ["a.jpg": "title=Küste", "a.jpg.en.md": front("title: Coast")],
            ["a.jpg": "title=Küste", "items.csv": "image,title_en\na.jpg,Coast"],
            ["a.jpg": "title=Küste;title.en-gb=Coast"],
            ["a.jpg": "title=Coast;title.en=Coast;title.de=Küste"],
            ["index.md": front("all_items: {title: {de: Küste, en: Coast}}")],
            ["index.md": front("all_items: {title: Küste}"), "index.en.md": front("all_items: {title: Coast}")],
            [
                "index.md": front("resources: [{src: '*.jpg', title: Küste}]"),
                "index.en.md": front("resources: [{src: a.jpg, title: Coast}]"),
            ],
        ]
        for way in ways {
            let items = try editions(way.merging(["a.jpg": ""]) { own, _ in own }).map { $0.items[0] }
            XCTAssertEqual(items.map(\.title), ["Küste", "Coast", "Küste"], "\(way)")
            XCTAssertEqual(items.map { $0.language(of: .title)?.code }, [nil, nil, "de"], "\(way)")
        }
    }

    func testATranslationGoesWithTheTextThatItTranslates() throws {
        let entry = "- {image: a.jpg, title: Neu}"
        let overruled: [[String: String]] = [
            ["a.jpg": "title=Alt;title.en=Old", "items.yaml": entry],
            ["a.jpg": "", "a.md": front("title: Alt"), "a.en.md": front("title: Old"), "items.yaml": entry],
            ["a.jpg": "", "index.md": front("all_items: {title: {de: Alt, en: Old}}"), "items.yaml": entry],
            [
                "items.yaml": "- {image: b/a.jpg, title: Neu}", "b/a.jpg": "title=Alt",
                "b/a.jpg.en.md": front("title: Old"),
            ],
        ]
        for files in overruled { XCTAssertEqual(try titles(files), ["Neu", "Neu", "Neu"], "\(files)") }
    }

    func testTagsPeopleAndValuesKeepOneAddress() throws {
        let settings = """
            browse: [tags, material]
            fields: {material: {label: {de: Werkstoff, en: Material}, list: true}, notiz: {de: Notiz, en: Note}}
            translations: {meer: {en: Sea, ar: بحر}, Notiz: {ar: ملاحظة}}
            """
        let files = [
            "a.jpg": "", "b.jpg": "",
            "items.csv": """
            image,tags,tags (en),Werkstoff,Werkstoff (en),notiz,notiz_en
            a.jpg,Boote; Meer,Boats; Ocean,"Holz, Eisen","Wood, Iron",Alt,Old
            b.jpg,boote,,Holz,,Alt,
            """,
        ]
        let sites = try editions(files, settings: settings)
        XCTAssertEqual(
            sites.map { $0.items[0].tags.map(\.name) }, [["Boote", "Meer"], ["Boats", "Sea"], ["Boote", "بحر"]])
        XCTAssertEqual(sites[1].items[1].tags.map { $0.address?.path }, ["/tags/boote/"])
        XCTAssertEqual(sites[1].listed.values(for: .tags).map(\.tag.name), ["Boats", "Sea"])
        let values = sites[1].items.map { $0.ownValues.map { [$0.field.label] + $0.values.map(\.name) } }
        XCTAssertEqual(
            values, [[["Material", "Wood", "Iron"], ["Note", "Old"]], [["Material", "Wood"], ["Note", "Alt"]]])
        XCTAssertEqual(sites[2].settings.archive.fields.map(\.label), ["Werkstoff", "ملاحظة"])

        let inList = try editions(["a.jpg": "", "items.yaml": "- {image: a.jpg, tags: [Sylt, {de: Boote, en: Boats}]}"])
        XCTAssertEqual(inList[1].items[0].tags.map(\.name), ["Sylt", "Boats"])
    }

    func testOneWordMayMeanTwoThingsInTwoFields() throws {
        let sheet = "image,objekt,objekt_en,fundort,fundort_en\na.jpg,Schloss,Padlock,Schloss,Castle"
        let sites = try editions(
            ["a.jpg": "", "items.csv": sheet], settings: "fields: {objekt: Objekt, fundort: Fundort}")
        XCTAssertEqual(sites[1].items[0].ownValues.flatMap(\.values).map(\.name), ["Padlock", "Castle"])
        XCTAssertEqual(sites.map { $0.items[0].originalWords }, [nil, "Schloss", nil])
    }

    func testALockedAlbumTranslatesNoPublicTag() throws {
        let sites = try editions([
            "a.jpg": "tags=Haus", "b/index.md": front("password: four long random words"), "b/b.jpg": "",
            "b/items.yaml": "- {image: b.jpg, tags: [{de: Haus, en: Secret}]}",
        ])
        XCTAssertEqual(sites[1].items.map { $0.tags[0].name }, ["Haus", "Secret"])
        XCTAssertEqual(sites[1].listed.values(for: .tags).map(\.tag.name), ["Haus"])
    }

    func testSettingsPagesSectionsAndTilesOfText() throws {
        let settings = """
            title: {de: Küsten, en: Coasts}
            copyright: {de: Alle Rechte vorbehalten, en: All rights reserved}
            params: {motto: {de: Ahoi, en: Ahoy}, size: {de: 1, xx: 2}}
            menu: [about.md, {title: {de: Laden, en: Shop}, url: "https://example.org/"}, /en/]
            """
        let sites = try editions(
            [
                "about.de.md": front("title: Über mich", "Hallo"),
                "about.en.md": front("title: About\nslug: me", "Hello"),
                "Nord/index.md": front("sections: [Morgen, {title: Abend, footer: Ende}]", "Kalt"),
                "Nord/index.en.md": front("title: North\nsections: [Morning, {title: Evening, footer: End}]"),
                "Nord/items.yaml": """
                - {text: {de: Ebbe, en: Low tide}, section: Morgen}
                - {text: Flut, section: Abend}
                - {text: "🌊", section: {de: Nacht, en: Night}}
                """,
            ], settings: settings)
        let english = sites[1]
        XCTAssertEqual(sites.map(\.settings.title), ["Küsten", "Coasts", "Küsten"])
        XCTAssertEqual(sites.map(\.home.info.title), ["Küsten", "Coasts", "Küsten"])
        XCTAssertEqual(english.home.info.rights.copyright, "All rights reserved")
        XCTAssertEqual(sites.map { $0.settings.params["motto"] }, [.text("Ahoi"), .text("Ahoy"), .text("Ahoi")])
        XCTAssertEqual(english.settings.params["size"], .map(["de": .text("1"), "xx": .text("2")]))
        XCTAssertEqual(english.look.menu?.map(\.title), ["About", "Shop", "English"])

        let about = english.home.pages.map(\.info)
        XCTAssertEqual(about.map { [$0.address.path, $0.title, $0.body?.plain] }, [["/about/", "About", "Hello"]])
        XCTAssertEqual(about[0].aliases.map(\.path), ["me/index.html"])
        XCTAssertEqual(sites[0].home.pages[0].info.aliases.count, 0)

        let north = english.home.albums[0]
        XCTAssertEqual([north.info.address.path, north.info.title], ["/nord/", "North"])
        XCTAssertEqual(north.info.body?.sketch, "<div class=\"untranslated\" lang=\"de\" dir=\"ltr\"><p>Kalt</p></div>")
        XCTAssertEqual(north.sections.map(\.id), ["morgen", "abend", "nacht"])
        XCTAssertEqual(north.sections.map(\.heading), [.text("Morning"), .text("Evening"), .text("Night")])
        XCTAssertEqual(north.sections[1].footer, "End")
        XCTAssertEqual(north.ids, ["Ebbe", "Flut", "🌊"])
        XCTAssertEqual(north.items.map(\.text), ["Low tide", "Flut", "🌊"])
        XCTAssertEqual(north.items.map { $0.language(of: .tileText)?.code }, [nil, "de", nil])
        XCTAssertEqual(north.items[0].place.albumTitle, "North")
    }

    func testOrderAndInexactDatesAreThoseOfTheOriginal() throws {
        let sites = try editions([
            "index.md": front("sort: title"), "a.jpg": "", "b.jpg": "",
            "items.csv":
                "image,title,title_en,date,date_en\na.jpg,Zug,Train,um 1900,c. 1900\nb.jpg,Uhr,Watch,1950,1950",
        ])
        XCTAssertEqual(sites[1].items.map(\.title), ["Watch", "Train"])
        XCTAssertEqual(sites[1].items.map { $0.fields[.date]?.text }, [nil, "c. 1900"])
        XCTAssertEqual(sites[1].items.map(\.date), sites[0].items.map(\.date))
    }

    func testAStoryHasTheGridsOfItsOriginal() throws {
        let files = [
            "a.jpg": "", "b.jpg": "", "c.jpg": "",
            "index.md": front("story: true", "Eins\n\n![Boot](a.jpg) ![](b.jpg)\n\nZwei\n\n![](c.jpg)\n\nDrei"),
            "index.en.md": "One\n\n![Boat](a.jpg)\n\n![](b.jpg)\n\nTwo\n\n![](c.jpg)",
        ]
        let homes = try editions(files).map(\.home)
        XCTAssertEqual(homes[1].sections.map { $0.items.map(\.id) }, [["a.jpg", "b.jpg"], ["c.jpg"]])
        XCTAssertEqual(homes[1].info.body?.sketch, "<p>One</p>")
        XCTAssertEqual(homes[1].sections.map { $0.textAfter?.sketch }, ["<p>Two</p>", nil])
        XCTAssertEqual(homes.map { $0.items[0].alt }, ["Boot", "Boat", "Boot"])
        XCTAssertEqual(homes[2].sections.map { $0.textAfter?.language?.code }, ["de", "de"])

        try assertReports(
            trilingual(files.merging(["d.jpg": "", "index.en.md": "![](d.jpg)"]) { $1 }),
            "index.en.md:1: warning: the original does not have \"d.jpg\" here")
    }

    func testLinksLeadToPagesAndMayNameALanguage() throws {
        let sites = try editions([
            "about.md": "Hallo", "about.en.md": "Hello", "index.md": "[a](about.en.md) [b](/en/about/) [c](/ar)",
        ])
        XCTAssertEqual(
            sites[0].home.info.body?.sketch,
            "<p><a href=\"{page /about/}\">a</a> <a href=\"{page /about/ in en}\">b</a> <a href=\"{page / in ar}\">c</a></p>"
        )
    }

    func testWithoutLanguagesNothingIsATranslation() throws {
        let album = try home([
            "about.md": "Hello", "about.fr.md": "Salut", "a.jpg": "", "items.csv": "image,title,title_fr\na.jpg,,Côte",
        ])
        XCTAssertEqual(album.pages.map(\.info.address.path), ["/about/", "/about-fr/"])
        XCTAssertNil(album.items[0].title)
    }

    func testCheckListsWhatIsMissingForEachLanguage() throws {
        let sites = try editions(
            [
                "Nord/a.jpg": "tags=Boote", "Nord/a.md": front("title: Küste", "Weit"),
                "Nord/a.en.md": front("title: Coast"),
                "Nord/index.md": "Kalt", "Nord/index.en.md": front("title: North", "Cold"),
            ], settings: "title: {de: Küsten, en: Coasts, ar: سواحل}\ntranslations: {Boote: {en: Boats}}")
        XCTAssertEqual(
            sites[0].missingTranslations.map { "\($0.location?.file ?? ""): \($0.message)" },
            [
                "Nord/index.md: not translated into en: the caption of \"a.jpg\"",
                "gridsite.yaml: not translated into ar: the tag \"Boote\"",
                "Nord/index.md: not translated into ar: its title; its text; the title of \"a.jpg\"; the caption of \"a.jpg\"",
            ])
    }
}
