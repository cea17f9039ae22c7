import Foundation
import MediaModel
import SiteModel
import XCTest

@testable import gridsite

/// A picture is a text. It cannot be read if it is empty or says "broken", and it lies in Paris if it says so.
private struct WordInspector: MediaInspector {
    func probe(_ path: String, as reading: Reading) -> Result<MediaFacts, MediaProblem> {
        let text = (try? String(contentsOfFile: path, encoding: .utf8)) ?? ""
        guard !text.isEmpty, text != "broken" else { return .failure(.unreadable("this is no picture")) }
        var facts = MediaFacts(kind: .still, contentHash: text, size: PixelSize(width: 900, height: 600))
        if text.contains("Paris") { facts.metadata.position = Position(latitude: 48.8512, longitude: 2.3534) }
        return .success(facts)
    }

    func probeAsset(_ path: String, as kind: AssetKind) -> Result<AssetFacts, MediaProblem> {
        probe(path, as: Reading()).map { AssetFacts(parts: [$0]) }
    }

    func readXMPSidecar(_ path: String) -> Result<SidecarFacts, MediaProblem> { .failure(.unreadable("no sidecar")) }

    func inspectFile(_ path: String) -> Result<FileFacts, MediaProblem> {
        .success(FileFacts(contentHash: "file", byteCount: 1, carriesPosition: false))
    }
}

typealias SiteFiles = [String: String]

func front(_ yaml: String, _ body: String = "") -> String { "---\n\(yaml)\n---\n\(body)" }

func + (files: SiteFiles, more: SiteFiles) -> SiteFiles { files.merging(more) { _, later in later } }

/// The history of the last of these sites, after each of the others has been uploaded with consent.
func history(of sites: [SiteFiles]) throws -> History {
    var record: [(name: RecordName, bytes: [UInt8])] = []
    var last: History?
    for files in sites {
        let records = try FoundRecords(record, in: "www", ignoresCase: false)
        let history = try withSubjects(of: files) { History(of: $0, in: records) }
        record = [(RecordName(newWith: records.marker.key), UploadRecord(roll: history.nextRoll).bytes)]
        last = history
    }
    return try XCTUnwrap(last)
}

func review(of sites: SiteFiles...) throws -> Review {
    let history = try history(of: sites)
    return Review(of: history.subjects, pasts: history.pasts)
}

private func withSubjects<Value>(of files: SiteFiles, _ use: ([Subject]) -> Value) throws -> Value {
    let root = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    defer { try? FileManager.default.removeItem(at: root) }
    for (name, text) in files {
        let file = root.appendingPathComponent(name)
        try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        try Data(text.utf8).write(to: file)
    }
    let result = loadSite(at: root.path, options: LoadOptions(), inspector: WordInspector())
    XCTAssertNotNil(result.site, "\(result.diagnostics.map(\.message))")
    return use(result.subjects.value)
}
