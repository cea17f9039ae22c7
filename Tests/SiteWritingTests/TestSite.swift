import Foundation
import MediaModel
import XCTest

@testable import SiteModel
@testable import SiteWriting

/// Takes a picture's facts from its text, such as `title=Dawn;stars=-1`, so that tests need no real ones.
struct TextInspector: MediaInspector {
    func probe(_ path: String, as reading: Reading) -> Result<MediaFacts, MediaProblem> {
        let pairs = ((try? String(contentsOfFile: path, encoding: .utf8)) ?? "").parts(between: ";")
        let values = Dictionary(uniqueKeysWithValues: pairs.map { $0.parts(between: "=") }.map { ($0[0], $0[1]) })
        let hash = shortHash((values["pixels"] ?? path).utf8)
        var facts = MediaFacts(kind: .still, contentHash: hash, size: PixelSize(width: 30, height: 20))
        facts.metadata.texts[.title] = values["title"]
        if let english = values["title.en"] { facts.metadata.translations["en"] = [.title: english] }
        facts.metadata.rating = values["stars"].flatMap { Int($0) }
        if case .certain(let date, _) = values["date"].flatMap(WrittenDate.init)?.reading { facts.metadata.date = date }
        return .success(facts)
    }

    func probeAsset(_ path: String, as kind: AssetKind) -> Result<AssetFacts, MediaProblem> {
        probe(path, as: Reading()).map { AssetFacts(parts: [$0]) }
    }

    func readXMPSidecar(_ path: String) -> Result<SidecarFacts, MediaProblem> {
        .success(SidecarFacts(metadata: EmbeddedMetadata()))
    }

    func inspectFile(_ path: String) -> Result<FileFacts, MediaProblem> {
        .success(FileFacts(contentHash: shortHash(path.utf8), byteCount: 1, carriesPosition: false))
    }
}

/// A site in a folder of its own, which is edited as the editor would: load, plan, save.
final class TestSite {
    /// It holds the site folder, and whatever a test puts beside that.
    let outer = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString).path
    var saver: Saver

    var folder: String { outer + "/site" }

    /// The pictures are empty files. A text that starts with `->` makes a symbolic link.
    init(pictures: String = "", _ files: [String: String] = [:]) throws {
        try FileManager.default.createDirectory(atPath: outer + "/site", withIntermediateDirectories: true)
        saver = Saver(siteFolder: outer + "/site")
        for name in pictures.parts(between: " ") { try write("", to: name) }
        for (name, text) in files { try write(text, to: name) }
    }

    deinit { try? FileManager.default.removeItem(atPath: outer) }

    func write(_ text: String, to name: String) throws {
        let file = URL(fileURLWithPath: folder + "/" + name).standardized
        try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        guard text.hasPrefix("->") else { return try Data(text.utf8).write(to: file) }
        try FileManager.default.createSymbolicLink(atPath: file.path, withDestinationPath: String(text.dropFirst(2)))
    }

    subscript(name: String) -> String? {
        FileManager.default.contents(atPath: folder + "/" + name).map { String(decoding: $0, as: UTF8.self) }
    }

    /// Every file and folder, with its bytes.
    var snapshot: [String: Data] {
        let names = (try? FileManager.default.subpathsOfDirectory(atPath: folder)) ?? []
        return Dictionary(
            uniqueKeysWithValues: names.map { ($0, FileManager.default.contents(atPath: folder + "/" + $0) ?? Data()) })
    }

    func load() -> LoadResult { loadSite(at: folder, options: LoadOptions(), inspector: TextInspector()) }

    func planner() throws -> Planner { Planner(try XCTUnwrap(load().sources)) }

    @discardableResult
    func edit(_ intent: Intent) throws -> Plan {
        let plan = try planner().plan(intent)
        try saver.save(plan, as: "edit")
        return plan
    }

    /// For items of the home album.
    func set(_ key: String, _ value: Value, of names: String...) throws {
        try edit(.setField(key, to: value, of: names.map { .file($0) }, in: []))
    }

    func move(_ names: String..., before target: String?, section: Value? = nil) throws {
        try edit(.move(names.map { .file($0) }, in: [], before: target.map { .file($0) }, section: section))
    }

    func set(_ path: [Step], _ value: Value, of page: PageName) throws {
        try edit(.setKeys([Setting(path, to: value)], of: page))
    }

    /// The site must have no error.
    func home(file: StaticString = #filePath, line: UInt = #line) throws -> Album {
        let result = load()
        return try XCTUnwrap(result.site, "\(result.diagnostics)", file: file, line: line).home
    }

    func ids() throws -> [String] { try home().items.map(\.id) }

    /// Asserts that the work is refused, and changes nothing.
    @discardableResult
    func assertRefuses(
        _ kind: Refusal.Kind, at place: String? = nil, file: StaticString = #filePath, line: UInt = #line,
        _ work: () throws -> Void
    ) -> Refusal? {
        let before = snapshot
        var refusal: Refusal?
        XCTAssertThrowsError(try work(), file: file, line: line) { refusal = $0 as? Refusal }
        XCTAssertEqual(refusal?.kind, kind, refusal?.message ?? "", file: file, line: line)
        if let place { XCTAssertEqual(refusal?.place, place, file: file, line: line) }
        XCTAssertEqual(snapshot, before, file: file, line: line)
        return refusal
    }
}

extension Refusal {
    var place: String? { location.map { $0.file + ($0.line.map { ":\($0)" } ?? "") } }
}

func front(_ yaml: String, _ body: String = "") -> String { "---\n\(yaml)\n---\n\(body)" }
