import XCTest

@testable import SiteModel

/// Hiding and excluded tags hold for every form of a picture.
final class SamePictureTests: XCTestCase {
    private let settings = ["gridsite.yaml": "raw: true\nexclude_tags: [private]", "kept.jpg": ""]
    private let hidden = front("hidden: true")
    private let shot = "camera=iPhone;date=2019-07-14 12:00:00"

    func testAWishForOneFormHoldsForAll() throws {
        let pictures = [
            ["a.jpg", "a.nef"], ["IMG_0001.heic", "IMG_0001.mov", "IMG_0001.dng", "IMG_E0001.jpg", "IMG_E0001.mov"],
            ["PXL_1.RAW-01.COVER.jpg", "PXL_1.RAW-02.ORIGINAL.dng"], ["PXL_1.MP.jpg", "PXL_1.dng"],
            ["b.jpg", "b_edited.jpeg"],
        ]
        for forms in pictures {
            var files = settings + ["x/items.yaml": forms.map { "- ../\($0)" }.joined(separator: "\n")]
            for (number, form) in forms.enumerated() {
                files += [form: shot, "y/\(number)-\(form)": "->../\(form)"]
            }
            XCTAssertGreaterThan(try load(files).items.count, forms.count * 2)
            for form in forms {
                let wishes = [
                    ["items.yaml": "- {image: \(form), hidden: true}"], [form + ".md": hidden], [".nomedia": form],
                    [form + ".xmp": "tags=private"], [form + ".md": front("tags: [private]")],
                    [form: shot + ";tags=private"],
                ]
                for wish in wishes { try assertShows(files + wish, "/kept.jpg") }
            }
        }
    }

    func testASidecarStillHidesTheRawFileOnceItsJPEGHasGone() throws {
        for wish in [["a.jpg.md": hidden], ["a.jpg.xmp": "tags=private"]] {
            try assertShows(settings + ["a.nef": ""] + wish, "/kept.jpg")
            try assertReports(settings + ["a.nef": ""] + wish)
        }
    }

    func testPicturesThatOnlySeemToBeOneAreHiddenAlone() throws {
        let files = [
            "IMG_0001.jpg": "date=2009-01-01 10:00:00", "IMG_E0001.jpg": shot, "b.jpg": "", "b_edited.jpg": "",
            "PXL_1.MP.jpg": "", "PXL_12.dng": "", ".nomedia": "IMG_0001.jpg\nb.jpg\nPXL_1.MP.jpg",
        ]
        try assertShows(settings + files, "/IMG_E0001.jpg", "/PXL_12.dng", "/b_edited.jpg", "/kept.jpg")
    }

    func testLeavingOutAllRawFilesLeavesTheirJPEGs() throws {
        for rule in [[".nomedia": "*.nef"], ["gridsite.yaml": "raw: true\nignore: ['*.nef']"]] {
            try assertShows(["gridsite.yaml": "raw: true", "a.jpg": "", "a.nef": "", "b.nef": ""] + rule, "/a.jpg")
        }
    }

    func testAnExportedEditNeedsTheCameraAndTheMomentOfItsOriginal() throws {
        try assertShows(["a.jpg": shot, "a_edited.jpeg": shot], "/a_edited.jpeg")
        for other in ["camera=iPhone;date=2019-07-14 12:00:01", "camera=Nikon;date=2019-07-14 12:00:00", ""] {
            try assertShows(["a.jpg": shot, "a_edited.jpeg": other], "/a.jpg", "/a_edited.jpeg")
        }
    }

    func testAQueryKeepsToItsAlbumsExcludedTags() throws {
        let result = try load([
            "a/1.jpg": "tags=private", "a/2.jpg": "", "a/2.nef": "tags=private", "a/3.jpg": "", "a/4.jpg": "",
            "a/items.yaml": "- {text: note, tags: [private]}\n- {image: 1.jpg, tags: [other]}",
            "q/index.md": front("query: {albums: [/a/], limit: 1}\nexclude_tags: [private]"),
        ])
        let found = result.site?.home.albums.last?.sections.flatMap(\.items).map(\.path)
        XCTAssertEqual(found, ["/a/3.jpg"])
        XCTAssertEqual(result.items.count, 5)
    }

    // MARK: Identical copies

    private let copies = ["a/x.jpg": "pixels=1", "b/y.jpg": "pixels=1", "b/z.jpg": "pixels=2"]

    func testACopyOfAHiddenPictureInAnotherAlbumIsRefused() throws {
        let wishes = [
            ["a/x.md": hidden], ["a/x.md": front("draft: true")], ["a/.nomedia": "x.jpg"],
            ["a/x.xmp": "tags=private", "gridsite.yaml": "exclude_tags: [private]"],
            ["a/index.md": front("only_listed: true\nexclude_tags: [a]"), "a/items.yaml": "- {image: x.jpg, tags: a}"],
            ["a/x.md": hidden, "b/index.md": front("only_listed: true\ncover: y.jpg")],
            ["a/x.md": hidden, "b/index.md": front("only_listed: true", "![](y.jpg)")],
        ]
        for wish in wishes { try assertRefuses(copies + wish, "b/y.jpg: error: this is a copy of a/x.jpg") }
        try assertRefuses(
            ["a/x.jpg": "pixels=1", "a/x.md": hidden, "b/IMG_0001.jpg": "pixels=1", "b/IMG_E0001.jpg": ""],
            "b/IMG_E0001.jpg: error: this is a copy of a/x.jpg")
    }

    func testCopiesThatAreMeantOrMeanNothing() throws {
        let harmless = [
            ["a/x.md": hidden, "b/items.yaml": "- y.jpg"], ["a/index.md": hidden],
            ["a/index.md": hidden, "a/x.md": hidden], ["gridsite.yaml": "ignore: [a]", "a/x.md": hidden],
            ["a/index.md": hidden, "b/link.jpg": "->../a/x.jpg"],
            ["a/index.md": front("resources: [{src: x.jpg, params: {hidden: true}}]")],
            ["a/x.jpg": "pixels=3", "a/x.md": hidden],
        ]
        for files in harmless { try assertShows(copies + files, "/b/y.jpg", "/b/z.jpg") }
        try assertShows(["a/x.jpg": "pixels=1;title=A", "a/x.md": hidden, "b/y.jpg": "pixels=1;title=B"], "/b/y.jpg")
        try assertShows(["a/x.jpg": "pixels=1", "a/y.jpg": "pixels=1", "a/x.md": hidden], "/a/y.jpg")
        try assertShows(copies + ["a/x.md": hidden, "b/index.md": front("only_listed: true")])
    }

    func testAHiddenFileIsOpenedOnlyIfAnotherHasItsSize() throws {
        let inspector = TextInspector()
        _ = try load(["a/x.jpg": "pixels=10", "a/x.md": hidden, "b/y.jpg": "pixels=1"], inspector: inspector)
        XCTAssertEqual(inspector.probed.withLock { $0 }, ["y.jpg"])
    }

    // MARK: Names that hide nothing

    func testASlipInANameThatShouldHideIsRefused() throws {
        let slips = [
            [".nomedia": "pasport.jpg"], [".nomedia": "passport"], [".nomedia": "keep all of this back"],
            ["index.md": front("resources: [{src: pasport.jpg, params: {hidden: true}}]")],
        ]
        for slip in slips {
            let errors = try load(["passport.jpg": ""] + slip).errors
            XCTAssert(errors.count == 1 && errors[0].contains("hides nothing"), "\(slip): \(errors)")
        }
        try assertReports(["passport.jpg": "", ".nomedia": "gone.jpg"], ".nomedia:1: warning: nothing here")
    }

    func testAPublicCoverWithNoLockAroundItIsRefused() throws {
        let files = ["a/x.jpg": "", "a/index.md": front("public_cover: x.jpg")]
        try assertRefuses(files, "a/index.md:2: error: public_cover is for a locked album")
        try assertShows(files + ["gridsite.yaml": "password: four long random words"], "/a/x.jpg")
    }
}

private func += (files: inout [String: String], more: [String: String]) { files = files + more }
