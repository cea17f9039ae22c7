import GridLayout
import XCTest

/// Track sizes that others have published for SwiftUI's own grids.
final class SwiftUIVectorTests: XCTestCase {
    func testEveryPublishedCase() {
        for vector in vectors {
            let grid = layout(vector.kind) { spec in
                spec.tracks = vector.tracks
                spec.alignment = vector.alignment
                spec.height = vector.kind == .horizontal ? vector.length : nil
            }
            let solved = solve(grid, squares(1)).frames(at: vector.length).tracks
            let citation = "\(vector.name) (\(vector.evidence.rawValue), \(vector.source))"

            assertClose(solved.map(\.size), vector.sizes, within: 0.01, citation)
            if let offsets = vector.offsets {
                assertClose(solved.map(\.offset), offsets, within: 0.01, citation)
            }
        }
    }
}

/// One grid, and the tracks that its source gives for it.
private struct Vector {
    /// How the source knows, from the strongest kind to the weakest.
    enum Evidence: String {
        case recordedFromSwiftUI = "recorded from SwiftUI"
        case renderingReportedByAuthor = "rendering reported by the author"
        case authorsArithmetic = "the author's arithmetic"
    }

    var name: String
    var evidence: Evidence
    var source: String
    var kind: GridSpec.Kind
    /// The room for the tracks: a vertical grid's width, or a horizontal grid's height.
    var length: Double
    var tracks: [Track]
    var alignment: Alignment
    var sizes: [Double]
    /// Nil where the source gives none.
    var offsets: [Double]?
}

private enum Source {
    static let gridFrames =
        "https://github.com/iamcgn/swiftui-web/blob/9646d69b7e806bd7b927989ffd7d73b31b63a7d9"
        + "/Fixtures/Goldens/lazy/grids/frames.json"
    static let sectionFrames =
        "https://github.com/iamcgn/swiftui-web/blob/3cab7fb8f02581115d046df9e13b7a5cff3f4b1f"
        + "/Fixtures/Goldens/lazy/grid-sections/frames.json"
    static let alignmentFrames =
        "https://github.com/iamcgn/swiftui-web/blob/3cab7fb8f02581115d046df9e13b7a5cff3f4b1f"
        + "/Fixtures/Goldens/lazy/grid-alignment/frames.json"
    static let macOSFrames =
        "https://github.com/Vitorsilveira31/SwiftUIWeb/blob/82d2911cfa0007ddb1133d616da5bfc7c3d40f29"
        + "/Tests/LayoutConformance/apple-macos-css.json"
    static let objcArticle = "https://www.objc.io/blog/2020/11/23/grid-layout/"
    static let firstJuejinArticle = "https://juejin.cn/post/7081943051349786631"
    static let secondJuejinArticle = "https://juejin.cn/post/7083356120147820552"
}

private let vectors: [Vector] = [
    Vector(
        name: "fixed, flexible and capped flexible",
        evidence: .recordedFromSwiftUI,
        source: Source.gridFrames,
        kind: .vertical,
        length: 280,
        tracks: [
            Track(.fixed(60)),
            Track(.flexible(minimum: 10)),
            Track(.flexible(minimum: 20, maximum: 80)),
        ],
        alignment: .center,
        sizes: [60, 102, 80],
        offsets: [11, 79, 189]
    ),
    Vector(
        name: "adaptive with its own spacing",
        evidence: .recordedFromSwiftUI,
        source: Source.gridFrames,
        kind: .vertical,
        length: 240,
        tracks: [Track(.adaptive(minimum: 50), spacing: 10)],
        alignment: .start,
        sizes: [52.5, 52.5, 52.5, 52.5],
        offsets: [0, 62.5, 125, 187.5]
    ),
    Vector(
        name: "two fixed rows",
        evidence: .recordedFromSwiftUI,
        source: Source.gridFrames,
        kind: .horizontal,
        length: 70,
        tracks: [Track(.fixed(30)), Track(.fixed(30))],
        alignment: .center,
        sizes: [30, 30],
        offsets: [1, 39]
    ),
    Vector(
        name: "three fixed, centred",
        evidence: .recordedFromSwiftUI,
        source: Source.sectionFrames,
        kind: .vertical,
        length: 240,
        tracks: [Track(.fixed(60)), Track(.fixed(60)), Track(.fixed(60))],
        alignment: .center,
        sizes: [60, 60, 60],
        offsets: [22, 90, 158]
    ),
    Vector(
        name: "three fixed, leading",
        evidence: .recordedFromSwiftUI,
        source: Source.alignmentFrames,
        kind: .vertical,
        length: 240,
        tracks: [Track(.fixed(60)), Track(.fixed(60)), Track(.fixed(60))],
        alignment: .start,
        sizes: [60, 60, 60],
        offsets: [0, 68, 136]
    ),
    Vector(
        name: "two flexible with the default gap",
        evidence: .recordedFromSwiftUI,
        source: Source.macOSFrames,
        kind: .vertical,
        length: 300,
        tracks: [Track(.flexible(minimum: 10)), Track(.flexible(minimum: 10))],
        alignment: .center,
        sizes: [146, 146],
        offsets: [0, 154]
    ),
    Vector(
        name: "a wide minimum beside adaptive",
        evidence: .renderingReportedByAuthor,
        source: Source.objcArticle,
        kind: .vertical,
        length: 200,
        tracks: [Track(.flexible(minimum: 140)), Track(.adaptive(minimum: 70))],
        alignment: .center,
        sizes: [140, 52]
    ),
    Vector(
        name: "too wide, so sized twice",
        evidence: .renderingReportedByAuthor,
        source: Source.objcArticle,
        kind: .vertical,
        length: 200,
        tracks: [Track(.flexible(minimum: 50)), Track(.flexible(minimum: 120))],
        alignment: .center,
        sizes: [108, 120]
    ),
    Vector(
        name: "a minimum above its share",
        evidence: .authorsArithmetic,
        source: Source.firstJuejinArticle,
        kind: .vertical,
        length: 300,
        tracks: [Track(.flexible(minimum: 180)), Track(.flexible(minimum: 100))],
        alignment: .center,
        sizes: [180, 112]
    ),
    Vector(
        name: "adaptive with a maximum",
        evidence: .authorsArithmetic,
        source: Source.secondJuejinArticle,
        kind: .vertical,
        length: 300,
        tracks: [Track(.adaptive(minimum: 50, maximum: 100))],
        alignment: .center,
        sizes: [53.6, 53.6, 53.6, 53.6, 53.6]
    ),
    Vector(
        name: "adaptive with no room left",
        evidence: .authorsArithmetic,
        source: Source.secondJuejinArticle,
        kind: .vertical,
        length: 300,
        tracks: [
            Track(.flexible(minimum: 100)),
            Track(.fixed(100)),
            Track(.adaptive(minimum: 100)),
            Track(.fixed(100)),
        ],
        alignment: .center,
        sizes: [100, 100, 0, 100]
    ),
]
