import Foundation
import GridLayout
import XCTest

/// Track sizes that others have published for SwiftUI's own grids.
final class SwiftUIVectorTests: XCTestCase {
    private struct Vector: Decodable {
        struct Bounds: Decodable {
            var minimum: Double
            var maximum: Double?
        }
        struct Item: Decodable {
            var fixed: Double?
            var flexible: Bounds?
            var adaptive: Bounds?
            var spacing: Double?
        }
        var name: String
        var type: String
        var length: Double
        var tracks: [Item]
        var alignment: String
        var sizes: [Double]
        var offsets: [Double]?
    }

    func testEveryPublishedCase() throws {
        let folder = ProcessInfo.processInfo.environment["GRIDSITE_TEST_DATA"] ?? "../shared/data"
        let file = URL(fileURLWithPath: folder + "/swiftui-grid-vectors.json")
        try XCTSkipUnless(FileManager.default.fileExists(atPath: file.path), "no \(file.path)")
        let vectors = try JSONDecoder().decode([Vector].self, from: Data(contentsOf: file))
        XCTAssertFalse(vectors.isEmpty)

        for vector in vectors {
            let kind = try XCTUnwrap(GridSpec.Kind(rawValue: vector.type))
            let tracks = try vector.tracks.map { item in
                let size: Track.Size? =
                    item.fixed.map { .fixed($0) }
                    ?? item.flexible.map { .flexible(minimum: $0.minimum, maximum: $0.maximum ?? .infinity) }
                    ?? item.adaptive.map { .adaptive(minimum: $0.minimum, maximum: $0.maximum ?? .infinity) }
                return Track(try XCTUnwrap(size), spacing: item.spacing)
            }
            let alignment = try XCTUnwrap(["leading": Alignment.start, "center": .center][vector.alignment])
            let grid = layout(kind) {
                ($0.tracks, $0.alignment, $0.height) = (tracks, alignment, kind == .horizontal ? vector.length : nil)
            }
            let solved = solve(grid, squares(1)).frames(at: vector.length).tracks
            assertClose(solved.map(\.size), vector.sizes, within: 0.01, vector.name)
            if let offsets = vector.offsets { assertClose(solved.map(\.offset), offsets, within: 0.01, vector.name) }
        }
    }
}
