import Files
import MediaModel
import XCTest

@testable import Media

/// A scratch folder with sites that share a cache.
class CacheTestCase: XCTestCase {
    let root = "\(NSTemporaryDirectory())/media-tests-\(UUID())"
    var cache: String { "\(root)/cache" }

    override func tearDown() {
        try? FileManager.default.removeItem(atPath: root)
    }

    /// Writes the site's one photo. Each `variant` has other content.
    @discardableResult
    func photo(in site: String, variant: Double = 0) throws -> String {
        try FileManager.default.createDirectory(atPath: "\(root)/\(site)", withIntermediateDirectories: true)
        let path = "\(root)/\(site)/a.jpg"
        try Data(TestPicture(width: 96, height: 64, phase: variant).jpeg()).write(to: URL(fileURLWithPath: path))
        // What is found in a file is stored only once its stamp can be trusted.
        while FileStamp(path: path)?.isSettled == false { usleep(2000) }
        return path
    }

    func open(_ site: String, isReadOnly: Bool = false) throws -> MediaLibrary {
        try MediaLibrary(cacheFolder: cache, siteFolder: "\(root)/\(site)", isReadOnly: isReadOnly)
    }

    func job(_ site: String, in library: MediaLibrary, edges: [Int] = [12, 48]) throws -> RenderJob {
        let path = "\(root)/\(site)/a.jpg"
        let facts = try library.probe(path).get()
        let recipes = edges.map {
            Rendition.Recipe.still(size: facts.size.fitted(toLongEdge: $0), crop: nil, format: .webp, quality: 75)
        }
        return RenderJob(
            source: MediaSource(path: path, displayPath: "a.jpg", facts: facts),
            renditions: recipes.map { Rendition(of: facts, recipe: $0) })
    }

    /// As a new process would build it.
    @discardableResult
    func build(_ site: String, edges: [Int] = [12, 48]) throws -> (encoded: Int, files: [String]) {
        let library = try open(site)
        let job = try job(site, in: library, edges: edges)
        let outcome = try library.render(job, verifyingFiles: true)
        try library.save(using: [job])
        return (outcome.encodedCount, job.renditions.map(library.file))
    }

    func cachedFiles() -> [String] {
        (FileManager.default.subpaths(atPath: cache) ?? []).map { "\(cache)/\($0)" }
            .filter { (try? SourceFile(path: $0)) != nil }.sorted()
    }

    func contents(_ paths: [String]) -> [Data?] { paths.map(FileManager.default.contents) }

    func passDays(_ days: Int) throws {
        for path in cachedFiles() {
            let then = Double(try SourceFile(path: path).stamp.modified) / 1e9 - Double(days) * 86_400 - 60
            try FileManager.default.setAttributes(
                [.modificationDate: Date(timeIntervalSince1970: then)], ofItemAtPath: path)
        }
    }
}
