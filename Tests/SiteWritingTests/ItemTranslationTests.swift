import XCTest

@testable import SiteModel
@testable import SiteWriting

final class ItemTranslationTests: XCTestCase {
    /// Each gives `a.jpg` the title Küste, and Coast in the file that it names.
    private let ways: [(file: String, files: [String: String])] = [
        ("items.yaml", ["items.yaml": "- {image: a.jpg, title: {de: Küste, EN: Coast}}"]),
        ("items.json", ["items.json": #"[{"image": "a.jpg", "title": {"en": "Coast", "de": "Küste", "ar": null}}]"#]),
        ("items.yaml", ["items.yaml": "- {image: a.jpg, title: Küste, title_en: Coast}"]),
        ("items.yaml", ["items.yaml": "- {image: a.jpg, title_de: Küste, Title (en): Coast}"]),
        ("items.csv", ["items.csv": "image,title,title_en\na.jpg,Küste,Coast"]),
        ("items.tsv", ["items.tsv": "image\tTitle [DE]\tTitle [EN]\na.jpg\tKüste\tCoast"]),
        ("a.jpg.md", ["a.jpg.md": front("title: {de: Küste, en: Coast}")]),
        ("a.jpg.en.md", ["a.jpg.md": front("title: Küste"), "a.jpg.en.md": front("title: Coast")]),
        ("a.EN.md", ["a.de.md": front("title: Küste"), "a.EN.md": front("title: Coast")]),
        ("a.jpg.en.md", ["items.csv": "image,title\na.jpg,Küste", "a.jpg.en.md": front("title: Coast")]),
        ("a.jpg.en.md", ["a.jpg": "title=Küste", "a.jpg.en.md": front("title: Coast")]),
        ("items.csv", ["a.jpg": "title=Küste", "items.csv": "image,title_en\na.jpg,Coast"]),
    ]

    private func titles(_ site: TestSite) throws -> [String?] { try site.editions().map { $0.items[0].title } }

    func testATranslationIsShownAndChangedWhereItIsWritten() throws {
        for (file, files) in ways {
            let site = try TestSite.trilingual(files)
            let shown = try site.contents().items[0].texts?.first { $0.key == "title" }
            XCTAssertEqual(shown?.original, "Küste", "\(files)")
            XCTAssertEqual(shown?.translations.mapValues(\.value), ["en": .text("Coast")], "\(files)")
            XCTAssertEqual(shown?.translations["en"]?.file, file)

            var expected = site.texts
            expected[file] = expected[file]?.replacing("Coast", with: "Shore")
            try site.translate("title", into: "en", as: "Shore")
            XCTAssertEqual(site.texts, expected)
        }
    }

    func testChangingOneLanguageLeavesTheOthers() throws {
        for (_, files) in ways {
            let site = try TestSite.trilingual(files)
            try site.set("title", "Ufer", of: "a.jpg")
            XCTAssertEqual(try titles(site), ["Ufer", "Coast", "Ufer"], "\(files)")
            try site.translate("title", into: "ar", as: "ساحل")
            XCTAssertEqual(try titles(site), ["Ufer", "Coast", "ساحل"], "\(files)")
            try site.set("title", "", of: "a.jpg")
            XCTAssertEqual(try titles(site), [nil, nil, nil], "\(files)")
            try site.set("title", "Strand", of: "a.jpg")
            XCTAssertEqual(try titles(site), ["Strand", "Coast", "ساحل"], "\(files)")
            try site.translate("title", into: "en", as: "")
            XCTAssertEqual(try titles(site), ["Strand", "Strand", "ساحل"], "\(files)")
        }
    }

    func testANewTranslationGoesWhereAPersonWouldPutIt() throws {
        let cases: [(files: [String: String], file: String, text: String)] = [
            (
                ["items.yaml": "- image: a.jpg\n  title: Küste\n"], "items.yaml",
                "- image: a.jpg\n  title:\n    de: Küste\n    en: Coast\n"
            ),
            (["items.csv": "image,title\na.jpg,Küste\n"], "items.csv", "image,title,title_en\na.jpg,Küste,Coast\n"),
            (
                ["items.csv": "Image;Title;Alt [AR]\na.jpg;Küste;\n"], "items.csv",
                "Image;Title;Alt [AR];Title [EN]\na.jpg;Küste;;Coast\n"
            ),
            (["a.md": front("title: Küste")], "a.jpg.en.md", front("title: Coast")),
            (["a.jpg": "title=Küste"], "items.yaml", "- image: a.jpg\n  title:\n    en: Coast\n"),
        ]
        for (files, file, text) in cases {
            let site = try TestSite.trilingual(files)
            try site.translate("title", into: "en", as: "Coast")
            XCTAssertEqual(site[file], text)
            XCTAssertEqual(try titles(site), ["Küste", "Coast", "Küste"])
        }
        let bare = try TestSite.trilingual([:])
        bare.assertRefuses(.invalid) { try bare.translate("title", into: "en", as: "Coast") }
        bare.assertRefuses(.notFound) { try bare.translate("title", into: "fr", as: "Côte") }
        bare.assertRefuses(.notFound) { try bare.translate("hidden", into: "en", as: "false") }
    }

    func testACaptionBelowFrontMatterAndATileOfText() throws {
        let site = try TestSite.trilingual(["a.md": "*Weit*", "items.yaml": "- text: Ebbe\n"])
        try site.translate("caption", into: "en", as: "*Far*")
        XCTAssertEqual(site["a.jpg.en.md"], "*Far*\n")
        try site.edit(.translate(.ofItems("text", [.text("Ebbe")], in: []), into: "en", as: "Low tide"))
        XCTAssertEqual(try site.editions().map { $0.items[0].text }, ["Ebbe", "Low tide", "Ebbe"])
        let shown = try site.contents().items.map { $0.texts?.first?.translations["en"]?.value }
        XCTAssertEqual(shown, [.text("Low tide"), .text("*Far*")])
        try site.translate("caption", into: "en", as: "")
        XCTAssertNil(site["a.jpg.en.md"])
    }

    func testThePhotosOwnTranslationOutlivesACorrection() throws {
        let site = try TestSite.trilingual(["a.jpg": "title=Kuste;title.en=Coast"])
        try site.set("title", "Küste", of: "a.jpg")
        XCTAssertEqual(try titles(site), ["Küste", "Coast", "Küste"])
    }

    func testATypedTextTakesTheBlankOfAnotherLanguageAway() throws {
        for files in [
            ["items.yaml": "- {image: a.jpg, title: {de: Alt, en: ''}}"],
            ["a.jpg": "title=Alt", "a.jpg.ar.md": front("title: ''")],
        ] {
            let site = try TestSite.trilingual(files)
            try site.set("title", "Neu", of: "a.jpg")
            XCTAssertEqual(try titles(site), ["Neu", "Neu", "Neu"], "\(files)")
        }
    }

    func testEachTagKeepsItsOwnTranslation() throws {
        for files in [
            ["items.yaml": "- {image: a.jpg, tags: [{de: Boote, en: Boats}, {de: Meer, en: Sea}]}"],
            ["items.yaml": "- {image: a.jpg, tags: {de: [Boote, Meer], en: [Boats, Sea]}}"],
            ["items.csv": "image,tags,tags (en)\na.jpg,Boote; Meer,Boats; Sea"],
            ["a.md": front("tags: [Boote, Meer]"), "a.en.md": front("tags: [Boats, Sea]")],
        ] {
            let site = try TestSite.trilingual(files)
            func english() throws -> [String] { try site.editions()[1].items[0].tags.map(\.name) }
            try site.set("tags", ["Sylt", "Sand", "Meer"], of: "a.jpg")
            XCTAssertEqual(try english(), ["Sylt", "Sand", "Sea"], "\(files)")
            try site.translate("tags", name: "Meer", into: "en", as: "Ocean")
            XCTAssertEqual(try english(), ["Sylt", "Sand", "Ocean"], "\(files)")
            XCTAssertEqual(site["gridsite.yaml"], TestSite.languages)
            try site.set("tags", [], of: "a.jpg")
            XCTAssertEqual(try english(), [], "\(files)")
        }
    }

    func testANewTagDoesNotUndoWhatAnotherItemCallsIt() throws {
        let sheet = "image,tags,tags_en\na.jpg,Meer,Sea\nb.jpg,Strand,Beach\n"
        let site = try TestSite.trilingual(["b.jpg": "", "items.csv": sheet])
        try site.set("tags", ["Meer", "Strand"], of: "a.jpg")
        XCTAssertEqual(try site.editions()[1].items.map { $0.tags.map(\.name) }, [["Sea", "Beach"], ["Beach"]])
    }

    func testOnlyAPublicAlbumsNamesGoToTheSettings() throws {
        let wishes = ["password: four long random words", "unlisted: true", "draft: true", "title: Offen"]
        let manifests = [
            "b/items.yaml": "- {image: a.jpg, tags: [Sylt, Haus], notiz: Alt}",
            "b/items.csv": "image,tags,notiz\na.jpg,Sylt; Haus,Alt",
        ]
        for wish in wishes {
            for (name, manifest) in manifests {
                let settings = "fields: {notiz: Notiz}\n"
                let site = try TestSite.trilingual(
                    ["b/a.jpg": "", "b/index.md": front(wish), name: manifest], settings: settings)
                try site.translate("tags", name: "Haus", in: ["b"], into: "en", as: "House")
                try site.translate("notiz", name: "Alt", in: ["b"], into: "en", as: "Old")
                let phrases = "translations:\n  Haus:\n    en: House\n  Alt:\n    en: Old\n"
                XCTAssertEqual(
                    site["gridsite.yaml"], TestSite.languages + settings + (wish == wishes[3] ? phrases : ""))
                let texts = try site.contents(ofPage: "b").items[0].texts ?? []
                XCTAssertEqual(texts.suffix(2).map { $0.translations["en"]?.value }, [.text("House"), .text("Old")])
            }
        }
    }

    func testATranslationStaysWithItsSection() throws {
        let site = try TestSite.trilingual([
            "b.jpg": "", "c.jpg": "",
            "items.yaml": """
            - {image: a.jpg, section: {de: Nacht, en: Night}}
            - {image: b.jpg, section: Nacht}
            - {image: c.jpg, section: Tag}
            """,
        ])
        func english() throws -> [Section.Heading?] { try site.editions()[1].home.sections.map(\.heading) }
        try site.move("a.jpg", before: nil, section: "Tag")
        XCTAssertEqual(try english(), [.text("Night"), .text("Tag")])
        try site.set("section", "Abend", of: "b.jpg")
        try site.translate("section", name: "Tag", into: "en", as: "Day")
        XCTAssertEqual(try english(), [.text("Night"), .text("Day")])
    }

    func testAPictureThatATranslationHidesCanBeShown() throws {
        for files in [
            ["a.jpg.en.md": front("hidden: true")],
            ["a.jpg.en.md": front("hidden: true"), "items.yaml": "- {image: a.jpg, hidden: true}"],
            ["items.yaml": "- {image: a.jpg, hidden: {de: false, en: true}}"],
            ["items.yaml": "- {image: a.jpg, hidden_en: true}"],
            ["items.csv": "image,hidden,Hidden (EN)\na.jpg,,x"],
        ] {
            let site = try TestSite.trilingual(files)
            XCTAssertEqual(try site.contents().tray.map(\.absence?.reason), ["hidden"])
            try site.set("hidden", false, of: "a.jpg")
            XCTAssertEqual(try site.ids(), ["a.jpg"], "\(files)")
        }
        let shared = try TestSite.trilingual(["a.png": "", "a.en.md": front("hidden: true")])
        shared.assertRefuses(.readOnly, at: "a.en.md:2") { try shared.set("hidden", false, of: "a.jpg") }
    }
}
