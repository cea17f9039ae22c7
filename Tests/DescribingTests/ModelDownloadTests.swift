import Foundation
import XCTest

@testable import Describing

final class ModelDownloadTests: XCTestCase {
    private let root = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
    /// The checksum is that of "abc" in the standard.
    private let model = PinnedModel(
        name: "maker/model", revision: "1", licence: "",
        files: [
            .init(name: "weights", size: 3, sha256: "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad")
        ])

    private var download: ModelDownload {
        let environment = ["HF_ENDPOINT": "file://\(root.path)/hub/"]
        return ModelDownload(of: model, intoCache: root.path + "/cache", environment: environment)
    }

    override func tearDown() { try? FileManager.default.removeItem(at: root) }

    private func write(_ text: String, to path: String) throws {
        let file = root.appending(path: path)
        try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        try Data(text.utf8).write(to: file)
    }

    func testItFetchesOnlyWhatAPartLacks() throws {
        try write("?bc", to: "hub/maker/model/resolve/1/weights")
        try write("a", to: "cache/models/1/weights.part")
        var progress = 0
        try download.run { progress = $0 }
        XCTAssertEqual(progress, 3)
        XCTAssertEqual(download.byteCount, 0)
        XCTAssertEqual(try FileManager.default.contentsOfDirectory(atPath: download.folder), ["weights"])
    }

    func testAStopKeepsWhatHasComeForTheNextRun() throws {
        try write("abc", to: "hub/maker/model/resolve/1/weights")
        let stop = StopSignal()
        XCTAssertThrowsError(try download.run(until: stop) { _ in stop.raise() }) { XCTAssert($0 is CancellationError) }
        XCTAssertEqual(download.byteCount, 3)
        try write("???", to: "hub/maker/model/resolve/1/weights")
        try download.run { _ in }
        XCTAssertEqual(download.byteCount, 0)
    }

    func testAFileThatWasDamagedInTheCacheIsFetchedAgain() throws {
        try write("abc", to: "hub/maker/model/resolve/1/weights")
        try write("abd", to: "cache/models/1/weights")
        XCTAssertEqual(download.byteCount, 3)
        try download.run { _ in }
        XCTAssertEqual(try String(contentsOfFile: download.folder + "/weights", encoding: .utf8), "abc")
    }
}
