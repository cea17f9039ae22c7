import GridLayout
import XCTest

/// Small grids whose frames were worked out from the rules.
final class ExampleTests: XCTestCase {
    func testBandsStartWhereAColumnFits() {
        let bands = layout(.vertical, [.adaptive(minimum: 500)]).bands()
        XCTAssertEqual(bands.map(\.range.lowerBound), [0, 1008, 1516, 1920])
        XCTAssertEqual(bands.map(\.tracks.count), [1, 2, 3, 3])
    }

    func testAnOverflowingGridStartsAtZeroInABoxOfTheUsualWidth() {
        let frames = solve(layout(.vertical, [.fixed(200), .fixed(200)]), squares(2)).frames(at: 300)
        XCTAssertEqual(frames.boxes, [[0, 0, 200, 200], [208, 0, 200, 200]])
        XCTAssertEqual(frames.width, 300)
    }

    func testACappedAdaptiveTrackPassesItsSpaceOn() {
        let grid = layout(.vertical, [.adaptive(minimum: 90, maximum: 90), .flexible()])
        XCTAssertEqual(solve(grid, squares(1)).frames(at: 308).tracks.map(\.size), [90, 210])
    }

    func testASmallCellIsAlignedInItsRowAndAShortRowStaysInTheFirstColumns() {
        let grid = layout(.vertical) {
            $0.tracks = [Track(.fixed(50), spacing: 10, alignment: CellAlignment(vertical: .end)), Track(.flexible())]
            $0.spacing = 20
        }
        let frames = solve(grid, squares(3)).frames(at: 160)
        XCTAssertEqual(frames.boxes, [[0, 50, 50, 50], [60, 0, 100, 100], [0, 120, 50, 50]])
        XCTAssertEqual(frames.height, 170)
    }

    func testCaptionsBelowAreInsideTheFrameAndHeightCapsTheBox() {
        let grid = layout(.vertical, [.flexible()]) { ($0.captions, $0.shape, $0.height) = (.below, .aspect(2), 200) }
        let frames = solve(grid, squares(2)).frames(at: 200)
        XCTAssertEqual(frames.boxes, [[0, 0, 200, 144], [0, 152, 200, 144]])
        XCTAssertEqual(frames.height, 200)
    }

    func testAHorizontalGridFillsDownwardsAndThenOnward() {
        let grid = layout(.horizontal, [.fixed(50), .fixed(50)]) { $0.height = 150 }
        let frames = solve(grid, squares(3)).frames(at: 400)
        XCTAssertEqual(frames.boxes, [[0, 21, 50, 50], [0, 79, 50, 50], [58, 21, 50, 50]])
        XCTAssertEqual(frames.height, 150)
        XCTAssertEqual(solve(layout(.horizontal, [.fixed(50), .flexible()]), squares(1)).frames(at: 400).height, 238)
    }

    func testASpanCoversTheGapAndLeavesItsRowAsItWas() {
        let cells = [Cell(row: 1, span: 2), Cell(row: 1), Cell(row: 2), Cell(row: 3, span: 3)]
        XCTAssertEqual(
            solve(layout(.table), cells).frames(at: 316).boxes,
            [[0, 0, 208, 100], [216, 0, 100, 100], [0, 108, 100, 100], [0, 216, 316, 100]])
    }

    func testATableWithoutRowsHasFourColumnsAndALongRowWraps() {
        XCTAssertEqual(solve(layout(.table), squares(5)).frames(at: 424).boxes.last, [0, 108, 100, 100])
        let cells = [Cell(row: 1), Cell(row: 1), Cell(row: 1, span: 9)]
        XCTAssertEqual(
            solve(layout(.table, [.flexible(), .flexible()]), cells).frames(at: 208).boxes.last, [0, 108, 208, 100])
    }

    func testMasonryTakesTheShortestColumnAndTheFirstInATie() {
        let cells = [0.5, 2, 2, 1].map { Cell(aspect: $0) }
        XCTAssertEqual(
            solve(layout(.masonry, [.fixed(100), .fixed(100)]), cells).frames(at: 208).boxes,
            [[0, 0, 100, 200], [108, 0, 100, 50], [108, 58, 100, 50], [108, 116, 100, 100]])
    }

    func testOnlyTheLastJustifiedRowOfASectionStaysShort() {
        let grid = layout(.justified) { $0.rowHeight = 200 }
        XCTAssertEqual(solve(grid, squares(2)).frames(at: 1008).boxes, [[0, 0, 200, 200], [208, 0, 200, 200]])
        XCTAssertEqual(
            solve(grid, squares(2), isLastPart: false).frames(at: 1008).boxes, [[0, 0, 500, 500], [508, 0, 500, 500]])
    }

    func testAPanoramaHasARowToItself() {
        let cells = squares(5) + [Cell(aspect: 6)] + squares(5)
        let frames = solve(layout(.justified) { $0.rowHeight = 200 }, cells).frames(at: 1080)
        XCTAssertEqual(frames.boxes[5], [0, 217.6, 1080, 180])
    }

    func testJustifiedRowsStayNearTheirHeight() {
        var random = SeededRandom(seed: 1)
        let cells = (0..<240).map { _ in Cell(aspect: random.pick([4.0 / 3, 1.5, 0.75, 16.0 / 9, 2.0 / 3])) }
        let grid = solve(layout(.justified) { $0.rowHeight = 200 }, cells)
        let heights = stride(from: 700.0, through: 1920, by: 20).flatMap { grid.frames(at: $0).cells.map(\.height) }
        XCTAssertGreaterThan(Double(heights.count { abs($0 / 200 - 1) <= 1.0 / 3 }) / Double(heights.count), 0.98)
    }

    func testMirroringKeepsTheOrderAndTurnsTheAxis() {
        let frames = solve(layout(.vertical, [.fixed(50), .flexible()]), squares(2)).frames(at: 158).mirrored()
        XCTAssertEqual(frames.cells.map(\.x), [108, 0])
        XCTAssertEqual(frames.tracks.map(\.offset), [108, 0])
    }

    func testLayoutsPastALimitAreNamedAndStillEnd() {
        XCTAssertNil(layout(.vertical, [.adaptive(minimum: 10)]).limitPassed)
        let tiny = layout(.vertical, [.adaptive(minimum: 1e-9)]) { $0.gap = 0 }
        XCTAssertEqual(tiny.limitPassed?.hasSuffix("the limit of 256 tracks"), true)
        XCTAssertLessThanOrEqual(tiny.bands().count, LayoutLimits.bands)
        XCTAssertEqual(tiny.bands().last?.range.upperBound, .infinity)
    }
}
