import Foundation
import MediaModel
import SiteModel
import XCTest

@testable import GridEmitter

/// Takes a picture's size from its text, such as `3000x2000`. Pictures with the same text have the same content.
private struct SizeInspector: MediaInspector {
    func probe(_ path: String, as reading: Reading) -> Result<MediaFacts, MediaProblem> {
        let text = (try? String(contentsOfFile: path, encoding: .utf8)) ?? ""
        let lengths = text.split { !$0.isNumber }.compactMap { Int($0) }
        guard lengths.count >= 2 else { return .failure(.unreadable("this is no picture")) }
        let size = PixelSize(width: lengths[0], height: lengths[1])
        let hash = shortHash(text.utf8) + shortHash(text.utf8.reversed())
        return .success(MediaFacts(kind: .still, contentHash: hash, size: size))
    }

    func probeAsset(_ path: String, as kind: AssetKind) -> Result<AssetFacts, MediaProblem> {
        probe(path, as: Reading()).map { AssetFacts(parts: [$0]) }
    }

    func readXMPSidecar(_ path: String) -> Result<SidecarFacts, MediaProblem> {
        .success(SidecarFacts(metadata: EmbeddedMetadata()))
    }

    func inspectFile(_ path: String) -> Result<FileFacts, MediaProblem> {
        .success(FileFacts(contentHash: "f11e", byteCount: 1, carriesPosition: false))
    }
}

/// A site that has been loaded and planned, with the theme of this checkout.
struct TestSite {
    let plan: SitePlan
    let theme: Theme

    static let builtInTheme: [ThemeFile] = {
        let folder = URL(fileURLWithPath: #filePath).appendingPathComponent("../../../Templates").standardized
        let names = FileManager.default.subpaths(atPath: folder.path) ?? []
        return names.compactMap { name in
            guard let data = try? Data(contentsOf: folder.appendingPathComponent(name)) else { return nil }
            return ThemeFile(name: name, bytes: Array(data), isBuiltIn: true)
        }
    }()

    init(_ files: [String: String], templates: [String: String] = [:], after earlier: TestSite? = nil) throws {
        let root = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
        defer { try? FileManager.default.removeItem(at: root) }
        for (name, text) in files {
            let file = root.appendingPathComponent("site/" + name)
            let folder = file.deletingLastPathComponent()
            try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
            try Data(text.utf8).write(to: file)
        }
        let loaded = loadSite(at: root.path + "/site", options: LoadOptions(), inspector: SizeInspector())
        let site = try XCTUnwrap(loaded.site, "\(loaded.diagnostics)")
        let own = templates.map { ThemeFile(name: $0.key, bytes: Array($0.value.utf8), isBuiltIn: false) }
        let compiled = Theme.compile(
            files: Self.builtInTheme + own, languages: site.settings.languages, look: site.look)
        theme = try XCTUnwrap(compiled.theme, "\(compiled.diagnostics)")
        plan = SitePlan(SiteChapters(site: site, theme: theme), reusing: earlier?.plan)
    }

    func chapter(_ path: String) throws -> ChapterPlan {
        try XCTUnwrap(plan.chapters.first { $0.chapter.address.path == path }, path)
    }

    func documents(staticFiles: [String] = []) -> [Document] {
        emit(plan: plan, theme: theme, placeholders: { _ in nil }, staticFiles: staticFiles).documents
    }

    func text(of path: String) throws -> String {
        let document = try XCTUnwrap(documents().first { $0.path == path }, path)
        return String(decoding: try document.render(), as: UTF8.self)
    }
}

/// The text of a 3:2 picture whose content differs from that of any other name.
func photo(_ name: String) -> String { "3000x2000 " + name }

func front(_ yaml: String, _ body: String = "") -> String { "---\n\(yaml)\n---\n\(body)" }

func + (files: [String: String], changes: [String: String]) -> [String: String] {
    files.merging(changes) { _, changed in changed }
}
