import XCTest

@testable import SiteModel

final class HidingTests: XCTestCase {
    func testAHiddenFileIsNeverProbed() throws {
        let inspector = TextInspector()
        let files = [
            "a.jpg": "", "b.heic": "", "b.mov": "", "c.jpg": "", "d/e.jpg": "", "f.jpg": "", "raw/g.jpg": "",
            "c.md": front("hidden: true"),
            "d/index.md": front("draft: true"), ".nomedia": "f.jpg", "gridsite.yaml": "ignore: [raw/**]",
            "items.yaml": "- {image: b.heic, hidden: true}\n- {image: c.jpg, hidden: false}\n- image: d/e.jpg",
        ]
        let result = try load(files, inspector: inspector)
        XCTAssertEqual(result.messages, [])
        XCTAssertEqual(result.site?.home.ids, ["a.jpg"])
        XCTAssertEqual(inspector.probed.withLock { $0 }, ["a.jpg"])
    }

    func testHidingReachesEveryPathToAFile() throws {
        let album = try home([
            "a/1.jpg": "", "a/2.jpg": "", "a/3.jpg": "", "a/1.md": front("hidden: yes"),
            "z/index.md": front("hidden: true"), "z/y/4.jpg": "",
            "b/link.jpg": "->../a/1.jpg", "b/other.jpg": "->../z/y/4.jpg", "b/y": "->../z/y", "c": "->a",
            "b/items.yaml": "- ../a/1.jpg\n- {image: ../a/2.jpg, hidden: true}\n- ../a/3.jpg",
        ])
        XCTAssertEqual(album.albums.map(\.ids), [["3.jpg"], ["3.jpg"], ["3.jpg"]])
        XCTAssertEqual(album.albums[1].paths, [])
    }

    func testIgnoreNeverSwitchesHidingOff() throws {
        let album = try home([
            "gridsite.yaml": "ignore: ['*.md', '*.csv', 'tmp-*/', '/top.jpg']", "a.jpg": "",
            "a.md": front("hidden: true"), "b.jpg": "",
            "items.csv": "image,hidden\nb.jpg,x", "notes.md": "", "link.jpg": "->top.jpg",
            "top.md": front("hidden: true"), "top.jpg": "", "x/top.jpg": "", "x/TMP-1/c.jpg": "",
        ])
        XCTAssertEqual(
            [album.ids, album.albums[0].ids, album.albums[0].paths, album.pages.map(\.info.title)],
            [[], ["top.jpg"], [], []])
    }

    func testNamingAHiddenFileIsAnError() throws {
        try assertReports(
            [
                "a.jpg": "", "a.cr2": "", "a.xmp": "", "a.md": front("hidden: true"), "d.md": front("draft: true"),
                "index.md": front("cover: a.jpg", "![](a.jpg)\n\n[d](d.md)"),
                "items.yaml": "- text: t\n  downloads:\n  - a.cr2\n  - a.xmp",
            ],
            "index.md:2: error: \"a.jpg\" is hidden by a.md:2", "index.md:4: error: \"a.jpg\" is hidden",
            "index.md:6: error: \"d.md\" is hidden as a draft",
            "items.yaml:3: error: \"a.cr2\" is hidden", "items.yaml:4: error: \"a.xmp\" is hidden")
    }

    func testKeysThatWouldHideNothing() throws {
        let mistakes = [
            ("items.yaml", "- {text: a, hiden: true}"), ("index.md", "# Trip\n\n" + front("draft: true")),
            ("items.yaml", "- text: a\n  caption: |\n    b\n    hidden: true"),
            ("items.csv", "text,Hidden (y/n),Metadata\na,yes,done"),
            ("index.md.txt", front("hidden: true")), ("index.html", "+++\ndraft = true\n+++"),
            ("index.fil.md", front("draft: true")), ("items.yaml", "- {text: a, hidden:true}"),
            ("items.yaml", "- {text: a, draft:\u{a0}true}"), (".nomedia", ""),
            ("items.yaml", "- {text: a, unlisted: true}"),
            ("items.yaml", "items: []\nhidden: true"),
            ("items.yaml", "- {text: a, params: {hidden: true}}"), ("items.yaml", "- {text: a, visible: no}"),
            ("items.yaml", "- text: a\n- hidden: true"),
            ("items.yaml", "- {text: a, hidden: ture}"), ("items.csv", "text,Drafts\na,"),
            ("items.csv", "text,Publish\na,yes\nb,no"),
            ("index.md", front("layout: {hidden: true}")), ("index.md", front("onlylisted: true")),
            ("index.md", front("params: {draft: true}")),
            ("index.md", front("params: {privat: true}")), ("index.md", front("pasword: a")),
            ("index.md", front("ignore: [a]")),
            ("index.md", front("resources: [{src: '*', hidden: true}]")), ("index.md", "Hiden: true"),
            ("p.md", front("only_listed: true")),
            ("gridsite.yaml", "ignored: [a]"), ("gridsite.yaml", "metdata: []"), ("gridsite.yaml", "draft: true"),
            ("gridsite.toml", ""),
            ("content/gridsite.yaml", ""), ("index.md", "->../outside.md"),
        ]
        for (name, text) in mistakes {
            let result = try load([name: text, "../outside.md": ""])
            XCTAssertEqual(result.diagnostics.map(\.severity), [.error], "\(text): \(result.messages)")
            XCTAssertNil(result.site)
        }
    }

    func testUnlistedAlbumsShapeNothingPublic() throws {
        let result = try load([
            "a/index.md": front("unlisted: true"), "a/b/1.jpg": "tags=ICE,c,secret", "z/2.jpg": "tags=Ice,C++",
        ])
        let site = try XCTUnwrap(result.site)
        XCTAssertEqual(
            site.listed.values(for: .tags).map(\.tag),
            [Tag(name: "C++", slug: "c", index: "tags"), Tag(name: "Ice", slug: "ice", index: "tags")])
        XCTAssertEqual([site.home.coverPath, site.home.albums[0].coverPath], ["z/2.jpg", "a/b/1.jpg"])
        XCTAssert(site.home.albums[0].albums[0].info.audience.isUnlisted)
    }

    func testSidecarsThatLostTheirPictures() throws {
        let orphans = [
            "a.jpg.md": "", "DSC_0001.md": "", "trip-07.md": "", "b.md": front("alt: B"), "c.md": "",
        ]
        for (name, text) in orphans {
            try assertReports(
                [name: text, "trip-01.jpg": "", "c.nef": "", "glacier.jpg": ""],
                "\(name): warning: this looks like a sidecar")
        }
        XCTAssertEqual(
            try home(["about.md": "", "2024.md": "", "about1.jpg": ""]).pages.map(\.info.title), ["2024", "about"])
    }

    func testUnlistedCrossesLinksAndCoversABareParent() throws {
        let album = try home([
            "c/u/index.md": front("unlisted: true"), "c/u/v/a.jpg": "", "latest": "->c/u/v", "z/a.jpg": "",
        ])
        XCTAssertEqual(album.albums.map(\.info.audience.isUnlisted), [true, true, false])
    }

    func testWhatIsIgnoredOrBlankedIsNotPublished() throws {
        let album = try home([
            "gridsite.yaml": "ignore: [a.jpg, b.md, '*.xmp']", "a.jpg": "", "a.mov": "", "b.jpg": "", "b.md": "secret",
            "b.xmp": "title=secret",
            "c.jpg": "title=secret;caption=secret", "items.yaml": "- {image: c.jpg, title: '', caption: ''}",
            "index.md": front("title: Keys", "```\nhidden: true\n```"),
        ])
        XCTAssertEqual(album.ids, ["c.jpg", "b.jpg"])
        XCTAssertEqual(album.items.compactMap { $0.title ?? $0.caption?.plain }, [])
        try assertReports(["content/a.jpg": "", "b.jpg": ""], "b.jpg: note: only what is in content/")
        try assertReports(["puffin.md": "", "puffin.xmp": ""], "puffin.md: warning: this looks like a sidecar")
    }

    func testLivePhotos() throws {
        let files = [
            "a.HEIC": "", "a.MOV": "duration=3", "b.jpg": "", "b.mp4": "duration=60", "c.jpg": "",
            "c.mov": "needs=ffmpeg",
        ]
        XCTAssertEqual(try home(files).ids, ["a.HEIC", "b.jpg", "b.mp4", "c.jpg"])
        XCTAssertEqual(
            try home(files.merging(["items.yaml": "- video: a.MOV"]) { $1 }).ids, ["a.MOV", "b.jpg", "b.mp4", "c.jpg"])
        XCTAssertEqual(try home(files.merging([".nomedia": "a.MOV\nb.jpg"]) { $1 }).ids, ["c.jpg"])
    }
}
