import MediaModel
import XCTest

@testable import Media

final class CacheVersionTests: CacheTestCase {
    private let files = FileManager.default
    private var folder: CacheFolder { CacheFolder(path: cache) }

    /// A record as release 0.1.0 stored it.
    private struct OldRecord: Storable {
        var start: FirstReleaseCache.Record
        var rejection: String?

        init(start: FirstReleaseCache.Record, rejection: String?) {
            self.start = start
            self.rejection = rejection
        }

        init(from reader: inout StoreReader) throws(DamagedStore) {
            self.init(start: try reader.next(), rejection: try reader.next())
        }

        func store(in bytes: inout [UInt8]) {
            start.store(in: &bytes)
            rejection.store(in: &bytes)
        }
    }

    /// Leaves only what release 0.1.0 would have made of the site. Gives its renditions.
    private func buildAsFirstRelease(_ site: String, rejection: String? = nil) throws -> [Data?] {
        let renditions = contents(try build(site).files)
        let job = try job(site, in: open(site))
        let placeholder = folder.record(of: job.content)?.placeholder
        try files.removeItem(atPath: cache)
        let shard = "\(cache)/media-1/\(job.content.hex.prefix(2))"
        try files.createDirectory(atPath: shard, withIntermediateDirectories: true)
        var record = FirstReleaseCache.Record(files: [], placeholder: placeholder)
        for (rendition, data) in zip(job.renditions, renditions) {
            let key = FirstReleaseCache.key(of: rendition.recipe)
            let bytes = Array(try XCTUnwrap(data))
            try folder.write(bytes: bytes, to: "\(shard)/\(job.content.hex)-\(key.hex).webp")
            record.files.append(.init(recipe: key, checksum: Digest(of: bytes[...])))
        }
        let stored = OldRecord(start: record, rejection: rejection)
        try folder.write(stored, to: "\(shard)/\(job.content.hex).record")
        let siteFolder = "\(root)/\(site)"
        try folder.write(siteFolder, to: "\(cache)/media-1/sites/\(Digest(text: siteFolder).hex).index")
        return renditions
    }

    func testLosingTheProbesEncodesNothing() throws {
        try photo(in: "site")
        try build("site")
        try files.removeItem(atPath: folder.folder(of: .probes))
        XCTAssertEqual(try build("site").encoded, 0)
    }

    func testTheFirstReleasesRenditionsAreTakenOverAndItsRejectionsAreNot() throws {
        try photo(in: "old")
        try photo(in: "moved")
        let renditions = try buildAsFirstRelease("old", rejection: "damaged")
        let library = try open("moved", isReadOnly: true)
        XCTAssertNotNil(library.cachedPlaceholder(for: try job("moved", in: library).source.facts))
        let (encoded, paths) = try build("moved")
        XCTAssertEqual(encoded, 0)
        XCTAssertEqual(contents(paths), renditions)
    }

    func testAnOldFolderStaysWhileItMaySpareEncoding() throws {
        try photo(in: "seldom")
        try photo(in: "often", variant: 1)
        _ = try buildAsFirstRelease("seldom")
        try passDays(300)
        try build("often")
        XCTAssertEqual(try build("seldom").encoded, 0)
        try passDays(70)
        try build("often")
        XCTAssertFalse(files.fileExists(atPath: "\(cache)/media-1"))
        XCTAssertEqual(try build("seldom").encoded, 0)
    }

    func testOnlyOurOwnNamesInOlderFoldersAreSwept() throws {
        try photo(in: "gone")
        try photo(in: "site", variant: 1)
        _ = try buildAsFirstRelease("gone")
        try files.removeItem(atPath: "\(root)/gone")
        let foreign = [
            "media-1/notes.txt", "media-1/ab/0123456789abcdef.txt", "media-1/my/0123456789abcdef.record",
            "probes-999/0123456789abcdef.probes",
        ]
        let old = CachePart.probes.olderFolderNames.map { "\($0)/0123456789abcdef.probes" }
        for name in foreign + old { try folder.write(bytes: [1], to: "\(cache)/\(name)") }
        try passDays(31)
        try build("site")
        let current = CachePart.allCases.map(\.folderName) + [".gridsite-cache"]
        let names = cachedFiles().map { String($0.dropFirst(cache.count + 1)) }
        XCTAssertEqual(names.filter { !current.contains(where: $0.hasPrefix) }, foreign.sorted())
    }

    func testAMemoLastsAsLongAsItsSite() throws {
        for site in ["kept", "gone"] {
            try photo(in: site)
            try build(site)
            try open(site).writeMemo([1: 2, .max: 0])
        }
        try open("kept", isReadOnly: true).writeMemo([:])
        try files.removeItem(atPath: "\(root)/gone")
        try passDays(31)
        try build("kept")
        XCTAssertEqual(try open("kept").readMemo(), [1: 2, .max: 0])
        XCTAssertEqual(try open("gone").readMemo(), [:])
    }

    func testADamagedMemoIsEmpty() throws {
        try open("site").writeMemo([1: 2])
        let path = folder.memoPath(ofSite: Digest(text: "\(root)/site"))
        var bytes = try SourceFile(path: path).bytes()
        bytes[8] ^= 1
        try folder.write(bytes: bytes, to: path)
        XCTAssertEqual(try open("site").readMemo(), [:])
    }
}
