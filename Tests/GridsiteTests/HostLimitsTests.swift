import SiteModel
import XCTest

@testable import gridsite

final class HostLimitsTests: XCTestCase {
    private func files(_ paths: String...) -> [SizedFile] { paths.map { SizedFile(path: $0, size: 1) } }

    func testFoldersCountWhereTheHostCountsThem() {
        var limits = HostLimits(name: "Host", fileCount: 3)
        XCTAssertEqual(limits.warnings(for: files("a/1", "b/2"), folders: ["a", "b"]), [])
        limits.countsFolders = true
        XCTAssertEqual(
            limits.warnings(for: files("a/1", "b/2"), folders: ["a", "b"]).map(\.cause),
            ["the site has 4 files and folders, over the limit on Host of 3"])
    }

    func testWhatCloudflareCannotServeIsNamed() {
        let site = files("assets/media/00/film.mp4", "assets/files/00/film.mp4", "functions/index.html")
        let causes = WebHost.cloudflare.limits.warnings(for: site, folders: ["functions"]).map(\.cause)
        XCTAssertEqual(causes.map { $0.prefix(28) }, ["the site has 1 video, which ", "/functions/ would be missing"])
        XCTAssertEqual(WebHost.cloudflare.limits.warnings(for: files("a/functions/b"), folders: ["a/functions"]), [])
        XCTAssertEqual(WebHost.netlify.limits.warnings(for: site, folders: ["functions"]), [])
    }

    func testTheFullestFolderIsNamed() {
        let limits = HostLimits(name: "Host", entriesInFolder: 3)
        XCTAssertEqual(limits.warnings(for: files("a/1", "a/2", "b/3", "b/4"), folders: ["a", "b"]), [])
        XCTAssertEqual(
            limits.warnings(for: files("a/1", "a/2", "a/b/3"), folders: ["a", "a/b"]).map(\.cause),
            ["the folder /a has 3 entries, near the limit on Host of 3"])
    }
}
