import Files
import MediaModel
import XCTest

@testable import Media

final class CacheTests: CacheTestCase {
    func testTheSameContentAtAnotherPathEncodesNothing() throws {
        try photo(in: "one")
        try photo(in: "two")
        XCTAssertEqual(try ["one", "one", "two"].map { try build($0).encoded }, [2, 0, 0])
    }

    func testARenditionDoesNotDependOnTheRestOfItsJob() throws {
        try photo(in: "site")
        let together = contents(try build("site", edges: [12, 20, 96]).files)
        try FileManager.default.removeItem(atPath: cache)
        let apart = try [96, 12, 20].flatMap { contents(try build("site", edges: [$0]).files) }
        XCTAssertEqual(together, [apart[1], apart[2], apart[0]])
    }

    func testWorkSurvivesABuildThatNeverSaved() throws {
        try photo(in: "site")
        let library = try open("site")
        XCTAssertEqual(try library.render(job("site", in: library)).encodedCount, 2)
        XCTAssertEqual(try build("site").encoded, 0)
    }

    func testACachedJobTouchesNoFile() throws {
        let path = try photo(in: "site")
        try build("site")
        let library = try open("site")
        let job = try job("site", in: library)
        for folder in [path, cache] { try FileManager.default.removeItem(atPath: folder) }
        XCTAssertEqual(try library.render(job).placeholder?.colours.count, 4)
    }

    func testEveryKindOfDamageIsMended() throws {
        try photo(in: "site")
        let clean = contents(try build("site").files)
        let files = FileManager.default
        let damages: [(Data, String) throws -> Void] = [
            { _, path in try files.removeItem(atPath: path) },
            { data, path in _ = files.createFile(atPath: path, contents: data.prefix(data.count / 2)) },
            { data, path in _ = files.createFile(atPath: path, contents: Data(data.reversed())) },
            { _, path in
                try files.removeItem(atPath: path)
                try files.createDirectory(atPath: "\(path)/inside", withIntermediateDirectories: true)
            },
        ]
        for damage in damages {
            for path in cachedFiles() where [".webp", ".record", ".index", ".probes"].contains(where: path.hasSuffix) {
                try damage(XCTUnwrap(files.contents(atPath: path)), path)
                XCTAssertEqual(contents(try build("site").files), clean, path)
            }
        }
    }

    func testAPhotoThatChangesAfterItsProbeIsNotCachedUnderTheOldName() throws {
        try photo(in: "site")
        let library = try open("site")
        let stale = try job("site", in: library)
        try photo(in: "site", variant: 1)
        XCTAssertThrowsError(try library.render(stale)) { XCTAssertEqual($0 as? RenderFailure, .sourceChanged) }
        XCTAssertEqual(contents(stale.renditions.map(library.file)), [nil, nil])
        XCTAssertEqual(try library.render(job("site", in: library)).encodedCount, 2)
    }

    func testARejectionIsRememberedUntilTheFileIsMended() throws {
        let path = try photo(in: "site")
        try Data(XCTUnwrap(contents([path])[0]).dropLast(400)).write(to: URL(fileURLWithPath: path))
        let library = try open("site")
        XCTAssertThrowsError(try library.render(job("site", in: library))) {
            XCTAssertEqual($0 as? RenderFailure, .rejected(.damaged))
        }
        XCTAssertEqual(library.probe(path), .failure(.damaged))
        try library.save(using: [])
        XCTAssertEqual(try open("site").probe(path), .failure(.damaged))
        try photo(in: "site")
        XCTAssertEqual(try build("site").encoded, 2)
    }

    func testAReadOnlyLibraryWritesNothing() throws {
        try photo(in: "site")
        let library = try open("site", isReadOnly: true)
        let job = try job("site", in: library)
        XCTAssertNil(library.cachedPlaceholder(for: job.source.facts))
        try library.save(using: [job])
        XCTAssertFalse(FileManager.default.fileExists(atPath: cache))
        try build("site")
        XCTAssertNotNil(library.cachedPlaceholder(for: job.source.facts))
    }

    func testEveryFactSurvivesTheIndex() throws {
        var facts = MediaFacts(kind: .video, contentHash: "0123456789abcdef", size: PixelSize(width: 3, height: 2))
        (facts.byteCount, facts.duration, facts.warning) = (7, 1.5, "Careful")
        (facts.isWide, facts.hasGainMap, facts.orientation) = (true, true, Orientation(tag: 6))
        facts.isJPEG = true
        var said = MetadataBlock(translations: ["de": [.title: "Titel"]], keywords: ["a", "b"])
        (said.dateTaken, said.fileDate) = (CalendarDate(embedded: "2024-06-02T09:30:00.25"), CalendarDate(year: 2025))
        said.camera = CameraDescription(make: "Canon", model: "X1", iso: 100)
        (said.people, said.keywordPaths, said.zoneOffset) = (["Ada"], ["People|Bo"], 3600)
        said.position = Position(latitude: 1, longitude: 2)
        (said.rating, said.hasUnappliedCrop, said.hasLegacyText) = (-1, true, true)
        said.faces = EmbeddedMetadata.Faces(centre: [0.2, 0.7], aspect: 1.5)
        facts.metadata = EmbeddedMetadata([said])
        facts.metadata.isDateInUTC = true
        for text in RecordedText.allCases { facts.metadata.texts[text] = "München \(text)" }
        let values = [facts, MediaFacts(kind: .still, contentHash: "", size: facts.size)]
        let folder = CacheFolder(path: cache)
        try folder.write(values, to: folder.probesPath(ofSite: Digest(text: "site")))
        XCTAssertEqual(folder.read([MediaFacts].self, at: folder.probesPath(ofSite: Digest(text: "site"))), values)
    }

    func testAStampIsNotTrustedWithinATickOfTheClock() {
        let now = Int(Date().timeIntervalSince1970) * 1_000_000_000
        XCTAssertFalse(FileStamp(size: 1, inode: 1, modified: 0, changed: now + 1_000_000_000).isSettled)
        XCTAssertTrue(FileStamp(size: 1, inode: 1, modified: 0, changed: now - 3_000_000_000).isSettled)
    }
}
