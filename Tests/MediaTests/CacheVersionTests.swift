import MediaModel
import XCTest

@testable import Media

final class CacheVersionTests: CacheTestCase {
    private let files = FileManager.default
    private var folder: CacheFolder { CacheFolder(path: cache) }

    /// Leaves only files with the names that release 0.1.0 gave them.
    private func buildAsFirstRelease(_ site: String) throws {
        let siteFolder = "\(root)/\(site)"
        try files.createDirectory(atPath: "\(cache)/media-1", withIntermediateDirectories: true)
        for name in ["01/0123456789abcdef-0123456789abcdef.webp", "01/0123456789abcdef.record"] {
            try folder.write(bytes: [1], to: "\(cache)/media-1/\(name)")
        }
        try folder.write(siteFolder, to: "\(cache)/media-1/sites/\(Digest(text: siteFolder).hex).index")
    }

    func testLosingTheProbesEncodesNothing() throws {
        try photo(in: "site")
        try build("site")
        try files.removeItem(atPath: folder.folder(of: .probes))
        XCTAssertEqual(try build("site").encoded, 0)
    }

    func testThePlaceholderOfAnEarlierVersionIsReplacedAlongWithItsStills() throws {
        try photo(in: "site")
        let job = try job("site", in: open("site"))
        let outdated = Placeholder(colours: [1, 2, 3, 4])
        try folder.share(RenderRecord(placeholder: outdated), of: job.content)
        let made = try XCTUnwrap(open("site").render(job).placeholder)
        XCTAssertNotEqual(made, outdated)
        XCTAssertEqual(folder.record(of: job.content)?.placeholder, made)
    }

    func testAnOldFolderStaysWhileAnOlderGridsiteMayBuildFromIt() throws {
        try photo(in: "seldom")
        try photo(in: "often", variant: 1)
        try buildAsFirstRelease("seldom")
        try passDays(300)
        try build("often")
        XCTAssertTrue(files.fileExists(atPath: "\(cache)/media-1/01/0123456789abcdef.record"))
        try passDays(70)
        try build("often")
        XCTAssertFalse(files.fileExists(atPath: "\(cache)/media-1"))
    }

    func testOnlyOurOwnNamesInOlderFoldersAreSwept() throws {
        try photo(in: "gone")
        try photo(in: "site", variant: 1)
        try buildAsFirstRelease("gone")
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
