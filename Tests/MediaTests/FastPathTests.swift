import MediaModel
import XCTest

@testable import Media

/// The fast path must give the picture that libvips gives.
final class FastPathTests: XCTestCase {
    /// Rounding and the two encoders account for this much. A shift of one pixel is well over it; see the last test.
    private let tolerance = 2.0

    private func difference(
        _ jpeg: [UInt8], divisor: Int = 1, crop: PixelRect? = nil, longEdge: Int, format: ImageFormat = .jpeg
    ) throws -> Double {
        let size = try PictureHeader(jpeg, format: .jpeg).size
        let region = crop ?? PixelRect(x: 0, y: 0, size: size)
        let paths: [any DecodedPicture] = [
            try XCTUnwrap(FastJPEGPicture(jpeg, scale: DecodeScale(divisor: divisor))),
            try GeneralPicture(EncodedPicture(jpeg, format: .jpeg), size: size, scale: DecodeScale(divisor: 1)),
        ]
        let target = region.size.fitted(toLongEdge: longEdge)
        let results = try paths.map {
            try TestPicture(decoding: $0.encode(region, at: target, as: format, quality: 98))
        }
        XCTAssertEqual(results[0].size, target)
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
            let whole = PixelRect(x: 0, y: 0, size: picture.size)
            let converted = try FastJPEGPicture(picture.jpeg(profile: profile), scale: DecodeScale(divisor: 1))?
                .encode(whole, at: picture.size, as: .jpeg, quality: 98)
            XCTAssertGreaterThan(try TestPicture(decoding: XCTUnwrap(converted)).difference(from: picture), tolerance)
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
        let jpeg = try TestPicture(width: 323, height: 213).jpeg(orientation: 6)
        let scale = DecodeScale(divisor: 1)
        let fast = try XCTUnwrap(FastJPEGPicture(jpeg, scale: scale)).placeholder()
        let general = try GeneralPicture(
            EncodedPicture(jpeg, format: .jpeg), size: PixelSize(width: 213, height: 323), scale: scale
        )
        .placeholder()
        XCTAssertEqual(Set(fast.colours).count, 4)
        for (one, other) in zip(fast.colours, general.colours) {
            for shift in [0, 8, 16] { XCTAssertEqual(Int(one >> shift & 255), Int(other >> shift & 255), accuracy: 3) }
        }
    }

    func testAFlawedFileIsLeftToTheGeneralPath() throws {
        let jpeg = try TestPicture(width: 200, height: 100).jpeg()
        XCTAssertNil(try FastJPEGPicture(Array(jpeg.dropLast(500)), scale: DecodeScale(divisor: 1)))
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
