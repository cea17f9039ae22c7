import XCTest

@testable import Media

final class PositionTests: CacheTestCase {
    func testTelemetryIsToldFromTalk() {
        let telemetry = [
            "HOME(149.0251,-20.2532) 2017.08.05 14:11:51", "GPS(W: 122.0840, N: 37.4220, 19m)",
            "[latitude : -0.180653] [longtitude : 78.467834]", "52 km/h N47.3769 E8.6146", "47.37690, 8.61460",
            "$GPRMC,123519.00,A,4807.038,N,01131.000,E,022.4",
        ]
        let talk = [
            "GPS (0.0000, 0.0000, 0)", "[latitude: 0.000000] [longitude: 0.000000]", "$GPRMC,123519.00,V,,,,,",
            "00:00:01,000 --> 00:00:02,500", "F/2.8, SS 320.00, EV 0.7, H 12.30m", "Home: 1.5 km to go",
        ]
        for text in telemetry { XCTAssertTrue(WrittenPosition.isInTelemetry(Bytes(text.utf8)), text) }
        for text in talk { XCTAssertFalse(WrittenPosition.isInTelemetry(Bytes(text.utf8)), text) }
    }

    func testAMarkIsFoundWhereverPiecesMeet() throws {
        let property = Array(#"exif:GPSLatitude="64,4.2N""#.utf8)
        for shift in 0...property.count {
            let padding = [UInt8](repeating: 0, count: SourceFile.pieceLength - shift)
            let file = try SourceFile(path: write(padding + property, as: "a.bin"))
            XCTAssertEqual(try PositionScan(file: file).run(), .present, "\(shift)")
        }
    }

    func testAFileFullOfMarksIsNotPassed() throws {
        let file = try SourceFile(path: write(String(repeating: "II*\0", count: 30_000).utf8, as: "a.bin"))
        XCTAssertNotNil(try PositionScan(file: file).run().warning)
    }

    func testAChunkThatInflatesWithoutBoundIsRefused() {
        // A zlib stream of 1,000 zeros.
        let stream: Bytes = [
            0x78, 0x9c, 0x63, 0x60, 0x18, 0x05, 0xa3, 0x60, 0x14, 0x0c, 0x77, 0x00, 0x00, 0x03, 0xe8, 0x00, 0x01,
        ]
        XCTAssertEqual(inflated(stream, limit: 1000), Bytes(repeating: 0, count: 1000))
        XCTAssertNil(inflated(stream, limit: 999))
    }

    func testDirectoriesWithWildNumbersAreReadWithoutACrash() {
        func words(_ numbers: UInt64...) -> [UInt8] {
            numbers.flatMap { number in (0..<8).map { UInt8(truncatingIfNeeded: number >> (8 * $0)) } }
        }
        let start = Array("II+\0".utf8) + [8, 0, 0, 0]
        let gpsEntry: [UInt8] = [0x25, 0x88, 18, 0]
        let wild: [UInt64] = [0, 1, 16, 1 << 32, UInt64(Int.max), UInt64(Int.max) + 1, .max]
        for one in wild {
            for other in wild {
                let files = [words(one, other), words(16, one) + gpsEntry + words(other, one)]
                for file in files { XCTAssertNotEqual(Exif((start + file)[...])?.carriesPosition, true) }
            }
        }
    }
}
