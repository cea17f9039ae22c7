import XCTest

@testable import SiteModel

/// What was out of sight in Google Photos or iCloud stays so, and the summary counts all that is passed over.
final class ExportTests: XCTestCase {
    private let hidden = front("hidden: true")
    private let header = "imgName,fileChecksum,favorite,hidden,deleted\n"

    private func record(_ flag: String = "favorited") -> String {
        #"{"title": "x.jpg", "photoTakenTime": {"timestamp": "1500000000"}, "\#(flag)": true}"#
    }

    /// One photo, with a copy in each of these folders.
    private func takeout(_ folders: String..., flag: String = "favorited") -> [String: String] {
        folders.reduce([:]) { $0 + ["\($1)/x.jpg": "pixels=1", "\($1)/x.jpg.json": record(flag)] }
    }

    func testHidingAPhotoHidesEveryCopyInATakeout() throws {
        let files = takeout("Trip", "Best", "Photos from 2017") + ["Photos from 2017/x-edited.jpg": ""]
        let wishes = [
            ["Trip/x.md": hidden], ["Photos from 2017/x-edited.md": hidden],
            ["Trip/x.md": hidden, "Trip/index.md": hidden],
            ["Trip/x.xmp": "tags=private", "gridsite.yaml": "exclude_tags: [private]"],
        ]
        for wish in wishes { try assertShows(files + wish) }
        try assertRefuses(files + ["Trip/x.md": hidden, "own/y.jpg": "pixels=1"], "own/y.jpg: error: this is a copy")
    }

    func testAClosedAlbumTakesItsPhotosOutOfTheYearFolders() throws {
        for year in ["Photos from 2017", "Fotos von 2017", "2017年の写真", "2017", "Archive"] {
            let files = takeout("Trip", "Best", year) + ["\(year)/x-edited.jpg": ""]
            try assertShows(files + ["Trip/index.md": hidden], "/best/x.jpg")
            for key in ["unlisted: true", "password: four long random words"] {
                try assertShows(files + ["Trip/index.md": front(key)], "/best/x.jpg", "/trip/x.jpg")
            }
        }
    }

    func testWhatLeavesTheOtherCopiesInATakeout() throws {
        let files = takeout("Trip", "Photos from 2017")
        try assertShows(files + ["Photos from 2017/index.md": hidden], "/trip/x.jpg")
        let harmless = [
            ["gridsite.yaml": "password: four long random words"],
            takeout("all/Trip", "all/Photos from 2017") + ["all/index.md": hidden],
            ["originals/x.jpg": "pixels=1", "originals/index.md": hidden],
        ]
        for more in harmless { try assertShows(files + more, "/photos-from-2017/x.jpg", "/trip/x.jpg") }
    }

    func testAnArchivedPhotoIsShownOnlyInItsAlbums() throws {
        try assertShows(takeout("Photos from 2017", "Archive", flag: "archived"))
        try assertShows(takeout("Photos from 2017", "Trip", flag: "archived"), "/trip/x.jpg")
    }

    func testTheTrashAndTheLockedFolderNeedNoJSON() throws {
        for name in ["Trash", "Papierkorb", "Locked Folder", "Dossier verrouillé"] {
            try assertShows(takeout("Trip") + ["\(name)/y.jpg": ""], "/trip/x.jpg")
            try assertShows(takeout(name) + ["\(name)/y.jpg": ""])
            try assertShows(["Fotos von 2017/x.jpg": "", "\(name)/y.jpg": ""], "/fotos-von-2017/x.jpg")
        }
        try assertShows(["Trash/y.jpg": "", "Trip 2017/x.jpg": ""], "/trash/y.jpg", "/trip-2017/x.jpg")
        try assertShows(["Locked Folder/y.jpg": "", "Locked Folder/index.md": ""], "/locked-folder/y.jpg")
    }

    func testAJSONFileInAnotherPartStillHolds() throws {
        let files = ["1/Trip/x.jpg": "", "1/Other/x.jpg": "", "2/Trip/x.jpg.json": record("inLockedFolder")]
        try assertShows(files, "/1/other/x.jpg")
    }

    func testADamagedJSONFileIsRefused() throws {
        for text in ["", "{", String(record().prefix(20)), String(record().dropLast())] {
            try assertRefuses(["x.jpg": "", "x.jpg.json": text], "x.jpg.json: error: this file of Google Takeout")
        }
        try assertShows(["x.jpg": "", "x.json": "// of another program"], "/x.jpg")
    }

    func testAnExportThatIsStillPackedIsRefused() throws {
        for name in ["takeout-20240101T000000Z-001.zip", "takeout-1.tgz", "iCloud Photos Part 1 of 2.zip"] {
            try assertRefuses([name: ""], "\(name): error: gridsite does not look inside")
            try assertShows(takeout("Trip") + ["zips/\(name)": ""], "/trip/x.jpg")
        }
    }

    func testICloudsHiddenAndDeletedPhotosArePassedOver() throws {
        let files = [
            "1/Photos/Photo Details.csv": header + "a.jpg,x,no,no,no\nb.heic,x,no,yes,no\ne.jpg,x,no,yes,no",
            "1/Photos/Photo Details-1.csv": "\u{feff}imgName;hidden;deleted\r\nC.JPG;no;yes\r\nf.jpg;yes;no\r\n",
            "1/Photos/a.jpg": "", "1/Photos/b.heic": "", "1/Photos/b.mov": "", "1/Photos/c.jpg": "",
            "1/Recently Deleted/d.jpg": "", "2/Photos/e.jpg": "", "2/Photos/f.jpg": "", "own/e.jpg": "",
            "1/Albums/Hidden.csv": "imgName\nb.heic\ng.jpg", "2/Photos/g.jpg": "",
            "2/Photos/Photo Details.csv": header + "f.jpg,x,no,no,no",
        ]
        try assertShows(files, "/1/photos/a.jpg", "/2/photos/f.jpg", "/own/e.jpg")
        let leftOut = try load(files).leftOut
        XCTAssertEqual(leftOut.passedOver, [.hiddenInICloud: 4, .trashed: 1, .trashFolder: 1])
        XCTAssertEqual(leftOut.skipped, [:])
        XCTAssert(leftOut.passedOver.keys.allSatisfy(\.isOwnersWish))
    }

    func testADamagedTableOfICloudIsRefused() throws {
        for text in ["", "imgName,fileChe", header + "a.jpg,x", header + "a.jpg,x,no,no,\"no"] {
            try assertRefuses(
                ["a.jpg": "", "Photo Details.csv": text], "Photo Details.csv: error: this table of iCloud")
        }
    }

    func testEveryPictureThatIsNeitherShownNorHiddenIsCounted() throws {
        let result = try load([
            "a.heic": "", "a.mov": "", "a.dng": "", "IMG_0001.jpg": "", "IMG_E0001.jpg": "", "bad.jpg": "broken",
            "film.mp4": "needs=ffmpeg", "layers.psd": "", "lone.nef": "", "h.jpg": "", "h.nef": "", "h.md": hidden,
            "s/index.md": front("min_rating: 3"), "s/1.jpg": "", "s/2.jpg": "", "s/2.md": front("rating: -1"),
            "o/index.md": front("only_listed: true\ncover: 2.jpg"), "o/items.yaml": "- 1.jpg", "o/1.jpg": "",
            "o/2.jpg": "", "o/3.jpg": "", "o/4.jpg": "",
        ])
        XCTAssertEqual(
            result.leftOut.passedOver,
            [
                .motion: 1, .raw: 1, .original: 1, .unreadable: 2, .unknownFormat: 1, .fewStars: 1, .reject: 1,
                .notListed: 2,
            ])
        XCTAssertEqual(result.leftOut.rawCount, 1)
        XCTAssertEqual(PassedOver.fewStars.counted(2), "2 photos with too few stars")
    }
}
