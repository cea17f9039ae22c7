import MediaModel
import XCTest

@testable import Media

/// A JPEG's planes must give the picture that libvips gives.
final class PlanarPictureTests: XCTestCase {
    /// Rounding and the two encoders account for this much. A shift of one pixel is well over it; see the last test.
    private let tolerance = 2.0

    private func open(_ jpeg: [UInt8]) throws -> OpenPicture { try OpenPicture(EncodedPicture(jpeg, format: .jpeg)) }

    private func bothPaths(_ jpeg: [UInt8], divisor: Int = 1, turn: Orientation = .upright) throws
        -> [any DecodedPicture]
    {
        let source = try open(jpeg)
        let size = turn.turn(source.header.size)
        return [
            try XCTUnwrap(
                source.decoded(size: size, extraTurn: turn, scale: DecodeScale(divisor: divisor)) as? PlanarPicture),
            try LegacyPicture(source, size: size, extraTurn: turn, scale: DecodeScale(divisor: 1)),
        ]
    }

    private func results(
        _ jpeg: [UInt8], divisor: Int = 1, turn: Orientation = .upright, crop: PixelRect? = nil, longEdge: Int,
        format: ImageFormat = .jpeg, colours: Finish.Colours = .sRGB, watermark: Watermark? = nil
    ) throws -> [TestPicture] {
        let region = try crop ?? PixelRect(x: 0, y: 0, size: turn.turn(open(jpeg).header.size))
        var order = StillOrder(
            region: region, size: region.size.fitted(toLongEdge: longEdge), format: format, quality: 98)
        order.colours = colours
        order.mark = try watermark.map { try PlacedMark($0, on: order.size, profile: nil) }
        let results = try bothPaths(jpeg, divisor: divisor, turn: turn).map {
            try TestPicture(decoding: $0.encode(order))
        }
        XCTAssertEqual(results[0].size, order.size)
        return results
    }

    private func difference(
        _ jpeg: [UInt8], divisor: Int = 1, crop: PixelRect? = nil, longEdge: Int, format: ImageFormat = .jpeg
    ) throws -> Double {
        let results = try results(jpeg, divisor: divisor, crop: crop, longEdge: longEdge, format: format)
        return results[0].difference(from: results[1])
    }

    func testEveryOrientationAtOddAndEvenSizes() throws {
        for picture in [TestPicture(width: 320, height: 240), TestPicture(width: 323, height: 213)] {
            for orientation in UInt8(1)...8 {
                let jpeg = try picture.jpeg(orientation: orientation)
                for (divisor, edge, format) in [(1, 201, ImageFormat.jpeg), (2, 127, .webp), (2, 128, .jpeg)] {
                    XCTAssertLessThan(
                        try difference(jpeg, divisor: divisor, longEdge: edge, format: format), tolerance,
                        "\(picture.size), orientation \(orientation), 1/\(divisor), \(edge) px")
                }
            }
        }
    }

    func testCropsInEveryOrientation() throws {
        let picture = TestPicture(width: 323, height: 213)
        let crop = PixelRect(x: 37, y: 51, size: PixelSize(width: 171, height: 149))
        for orientation in UInt8(1)...8 {
            let jpeg = try picture.jpeg(orientation: orientation)
            XCTAssertLessThan(
                try difference(jpeg, crop: crop, longEdge: 99, format: .webp), tolerance, "\(orientation)")
        }
    }

    func testWideColourIsConverted() throws {
        let picture = TestPicture(width: 201, height: 151)
        for profile in [TestPicture.displayP3, try XCTUnwrap(ColourProfile.adobeRGB)] {
            for isSubsampled in [true, false] {
                let jpeg = try picture.jpeg(orientation: 6, profile: profile, isSubsampled: isSubsampled)
                XCTAssertLessThan(try difference(jpeg, longEdge: 201), tolerance)
            }
            let converted = try results(picture.jpeg(profile: profile), longEdge: 201)
            XCTAssertGreaterThan(converted[0].difference(from: picture), tolerance)
        }
    }

    func testWideColourIsKept() throws {
        let picture = TestPicture(width: 201, height: 151)
        let adobe = try picture.jpeg(profile: ColourProfile.adobeRGB)
        let converted = try results(adobe, longEdge: 201, colours: .displayP3)
        XCTAssertLessThan(converted[0].difference(from: converted[1]), tolerance)
        XCTAssertGreaterThan(converted[0].difference(from: picture), tolerance)
        let untouched =
            try results(picture.jpeg(profile: TestPicture.displayP3), longEdge: 201, colours: .displayP3)
            + results(adobe, longEdge: 201, colours: .own)
        for result in untouched { XCTAssertLessThan(result.difference(from: picture), tolerance) }
    }

    func testASidecarsTurnFollowsEveryOrientation() throws {
        let picture = TestPicture(width: 83, height: 61)
        for own in UInt8(1)...8 {
            for wanted in UInt8(1)...8 {
                let turn = Orientation(tag: Int(own)).remainder(toReach: Orientation(tag: Int(wanted)))
                let expected = try results(picture.jpeg(orientation: wanted), longEdge: 83)[1]
                for result in try results(picture.jpeg(orientation: own), turn: turn, longEdge: 83) {
                    XCTAssertLessThan(result.difference(from: expected), tolerance, "\(own) to \(wanted)")
                }
            }
        }
    }

    func testWatermarksAreDrawnAlike() throws {
        let jpeg = try TestPicture(width: 323, height: 213).jpeg(orientation: 6)
        for format in ImageFormat.allCases {
            let mark = Watermark(design: .text("W&W"), position: [0.5, 1], size: 0.93, opacity: 0.9)
            let marked = try results(jpeg, longEdge: 201, format: format, watermark: mark)
            let plain = try results(jpeg, longEdge: 201, format: format)
            XCTAssertLessThan(marked[0].difference(from: marked[1]), tolerance, "\(format)")
            XCTAssertGreaterThan(marked[0].difference(from: plain[0]), 2 * tolerance, "\(format)")
        }
    }

    func testLargeReductionsTinyPicturesAndAVIF() throws {
        let jpeg = try TestPicture(width: 401, height: 303).jpeg(orientation: 8)
        XCTAssertLessThan(try difference(jpeg, longEdge: 90), tolerance)
        XCTAssertLessThan(try difference(jpeg, longEdge: 121, format: .avif), tolerance)
        for (width, height) in [(1, 1), (2, 1), (1, 9), (3, 3), (17, 2)] {
            let tiny = try TestPicture(width: width, height: height).jpeg(orientation: 7)
            XCTAssertLessThan(try difference(tiny, longEdge: 17, format: .webp), tolerance, "\(width) × \(height)")
        }
    }

    func testBothPathsGiveTheSamePlaceholder() throws {
        let jpeg = try TestPicture(width: 323, height: 213).jpeg(orientation: 6, profile: ColourProfile.adobeRGB)
        let (fast, general) = (try bothPaths(jpeg)[0].placeholder(), try bothPaths(jpeg)[1].placeholder())
        XCTAssertEqual(Set(fast.colours).count, 4)
        for (one, other) in zip(fast.colours, general.colours) {
            for shift in [0, 8, 16] { XCTAssertEqual(Int(one >> shift & 255), Int(other >> shift & 255), accuracy: 3) }
        }
    }

    func testAFlawedFileIsLeftToLibvips() throws {
        let jpeg = try TestPicture(width: 200, height: 100).jpeg()
        XCTAssertNil(try open(Array(jpeg.dropLast(500))).planesFromQuickDecoder(at: .full))
    }

    func testTheToleranceNoticesAShiftOfOnePixel() {
        let shifted = TestPicture(width: 100, height: 100, phase: 1 / 5)
        XCTAssertGreaterThan(TestPicture(width: 100, height: 100).difference(from: shifted), 2 * tolerance)
    }

    func testOneScaleServesTheUsualRenditions() {
        func divisor(_ width: Int, _ height: Int, longEdge: Int) -> Int {
            let size = PixelSize(width: width, height: height)
            return DecodeScale.needed(for: size.fitted(toLongEdge: longEdge), of: size, in: size).divisor
        }
        XCTAssertEqual([160, 1200, 2000, 2100].map { divisor(4032, 3024, longEdge: $0) }, [2, 2, 2, 1])
        XCTAssertEqual([160, 2000].map { divisor(8256, 5504, longEdge: $0) }, [4, 4])
        XCTAssertEqual([160, 6144].map { divisor(20000, 2000, longEdge: $0) }, [2, 2])
        XCTAssertEqual(divisor(1600, 1200, longEdge: 160), 1)
    }
}
