import MediaModel
import XCTest

@testable import Media

final class SoundTests: CacheTestCase {
    private func recording(_ name: String) throws -> String {
        let path = try write([], as: name)
        let tags = ["title=Kitchen", "location=+48.85+002.35/"].flatMap { ["-metadata", $0] }
        try run(program: "ffmpeg", ["-nostdin", "-v", "error", "-y", "-f", "lavfi", "-i", "sine=d=1"] + tags + [path])
        return path
    }

    func testEachUsualFormatIsKnownByItsContent() throws {
        let demuxers = [
            "mp3": "mp3", "m4a": "mov", "aac": "aac", "wav": "wav", "aiff": "aiff", "flac": "flac", "opus": "ogg",
        ]
        for (ending, demuxer) in demuxers {
            XCTAssertEqual(
                FileFormat(ofSound: try SourceFile(path: recording("a." + ending))), .sound(demuxer: demuxer))
        }
        let playlist = try write("#EXTM3U\nother.mp3".utf8, as: "a.mp3")
        XCTAssertEqual(try open("site").probeAsset(playlist, as: .sound), .failure(.noSound))
    }

    func testTheCopyHasNoTags() throws {
        for name in ["a.mp3", "a.m4a"] {
            let (path, library) = (try recording(name), try open("site"))
            XCTAssert(try SourceFile(path: path).bytes()[...].mentions("Kitchen"))
            let facts = try library.probeAsset(path, as: .sound).get().parts[0]
            XCTAssertEqual(try XCTUnwrap(facts.duration), 1, accuracy: 0.1)
            XCTAssertEqual(facts.metadata, EmbeddedMetadata())

            let copy = Rendition(of: facts, recipe: .sound)
            let source = MediaSource(path: path, displayPath: name, facts: facts)
            XCTAssertNotNil(try library.render(RenderJob(source: source, renditions: [copy])).placeholder)
            let report = try VideoInput(path: library.file(for: copy), demuxer: "mov").report()
            XCTAssertEqual(report.streams.map(\.codecName), ["aac"])
            XCTAssertEqual(report.format.tags?.keys.sorted(), ["compatible_brands", "major_brand", "minor_version"])
        }
    }

    func testTheWaveformFollowsTheLoudness() {
        let values: [Int16] = [0, -4000, 8000].flatMap { repeatElement($0, count: 160) }
        let levels = Waveform(samples: values.flatMap { withUnsafeBytes(of: $0.littleEndian, Array.init) }).levels
        XCTAssertEqual(levels, [0, 0.5, 1].flatMap { repeatElement($0, count: 16) })
        XCTAssertEqual(Set(Waveform(samples: []).levels), [0])
    }
}
