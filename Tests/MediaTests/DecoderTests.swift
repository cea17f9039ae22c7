import CVips
import MediaModel
import XCTest

@testable import Media

/// Each decoder's planes must give the picture that libvips gives.
final class DecoderTests: XCTestCase {
    /// As for a JPEG, in `PlanarPictureTests`.
    private let tolerance = 2.0
    private let picture = TestPicture(width: 323, height: 213)

    private func open(_ bytes: [UInt8]) throws -> OpenPicture {
        try OpenPicture(EncodedPicture(bytes, format: XCTUnwrap(FileFormat(start: bytes[...]))))
    }

    /// The samples of a small picture, or its green alone, with a band of opacity after them if `bands` is even.
    private func bitmap(bands: Int) -> Bitmap {
        let picture = TestPicture(width: 181, height: 67)
        let samples = (0..<picture.size.pixelCount).flatMap { index -> [UInt8] in
            let colour = bands < 3 ? [picture.rgb[3 * index + 1]] : Array(picture.rgb[3 * index..<3 * index + 3])
            return bands.isMultiple(of: 2) ? colour + [UInt8(clamping: 2 * (index % picture.size.width) - 100)] : colour
        }
        return Bitmap(size: picture.size, samples: samples)
    }

    private func file(_ bitmap: Bitmap, as suffix: String) throws -> [UInt8] {
        try XCTUnwrap(VipsPicture(bitmap)?.saved(as: suffix))
    }

    private func rows(of decoder: some RowDecoder) throws -> [UInt8] {
        let length = decoder.size.width * decoder.format.bytesPerPixel
        var found: [UInt8] = []
        for _ in 0..<decoder.size.height {
            found += UnsafeRawBufferPointer(start: try XCTUnwrap(decoder.nextRow()), count: length)
        }
        return found
    }

    /// The colours of a transparent picture count as far as they show.
    private func shown(_ rendition: [UInt8]) throws -> TestPicture {
        var picture = try TestPicture(decoding: rendition)
        guard picture.rgb.count == 4 * picture.size.pixelCount else { return picture }
        let samples = picture.rgb
        for index in samples.indices where index % 4 != 3 {
            picture.rgb[index] = UInt8(Int(samples[index]) * Int(samples[index | 3]) / 255)
        }
        return picture
    }

    private func difference(
        _ source: OpenPicture, turn: Orientation = .upright, divisor: Int = 1, longEdge: Int = 131,
        format: ImageFormat = .webp, colours: Finish.Colours = .sRGB
    ) throws -> Double {
        let size = turn.turn(source.header.size)
        let order = StillOrder(
            region: PixelRect(x: 0, y: 0, size: size), size: size.fitted(toLongEdge: longEdge), format: format,
            quality: 98, colours: colours)
        let planar = try source.decoded(size: size, extraTurn: turn, scale: DecodeScale(divisor: divisor))
        XCTAssertTrue(planar is PlanarPicture)
        let reference = try LegacyPicture(source, size: size, extraTurn: turn, scale: .full)
        return try shown(planar.encode(order)).difference(from: shown(reference.encode(order)))
    }

    func testEveryKindOfPixelInEveryFormatOfRendition() throws {
        for suffix in [".png", ".png[bitdepth=16]", ".png[interlace]", ".tif", ".tif[compression=lzw]"] {
            for bands in 1...4 {
                let source = try open(file(bitmap(bands: bands), as: suffix))
                for format in ImageFormat.allCases {
                    XCTAssertLessThan(try difference(source, format: format), tolerance, "\(suffix) \(bands) \(format)")
                }
            }
        }
    }

    func testEveryScaleAndOrientation() throws {
        for suffix in [".png", ".tif", ".webp", ".avif[effort=0]"] {
            let source = try open(picture.encoded(suffix))
            for tag in 1...8 {
                let (divisor, longEdge) = tag.isMultiple(of: 2) ? (1, 323) : (2, 101)
                let found = try difference(source, turn: Orientation(tag: tag), divisor: divisor, longEdge: longEdge)
                XCTAssertLessThan(found, tolerance, "\(suffix), orientation \(tag)")
            }
        }
    }

    func testProfilesWithAndWithoutTheUsualCurve() throws {
        let proPhoto = ColourProfile.rgb(
            white: (0.3457, 0.3585), primaries: [(0.7347, 0.2653), (0.1596, 0.8404), (0.0366, 0.0001)], exponent: 1.8)
        let linear = ColourProfile.matching(ColourCodes(primaries: 1, transfer: 8))
        let profiles = try [TestPicture.displayP3, ColourProfile.adobeRGB, proPhoto, linear].map { try XCTUnwrap($0) }
        XCTAssertEqual(profiles.map(ColourProfile.hasUsualCurve), [true, true, false, false])
        for (number, profile) in profiles.enumerated() {
            for bands in [3, 4] {
                let tagged = VipsPicture(bitmap(bands: bands))?.edited {
                    vips_image_set_blob_copy($0, VIPS_META_ICC_NAME, profile, profile.count)
                }
                let source = try open(XCTUnwrap(tagged?.saved(as: ".tif")))
                XCTAssertEqual(source.header.profile, profile)
                for colours in ColourProfile.isWide(profile) ? [Finish.Colours.sRGB, .displayP3] : [.sRGB] {
                    XCTAssertLessThan(
                        try difference(source, colours: colours), tolerance, "\(number) \(bands) \(colours)")
                }
            }
        }
    }

    func testAPictureWiderThanAnyJPEG() throws {
        let wide = TestPicture(width: 70_001, height: 4)
        let source = try open(wide.encoded(".png"))
        let planes = try XCTUnwrap(source.planesFromQuickDecoder(at: .full))
        let last = wide.rgb.suffix(3).map(Float.init)
        let expected = YCbCr.change(red: last[0], green: last[1], blue: last[2]).x
        XCTAssertEqual(Float(planes.luma.row(3)[70_000]), expected, accuracy: 1)
    }

    func testAMarkShowsOnWhatIsTransparent() throws {
        let clear = Bitmap(size: picture.size, samples: [UInt8](repeating: 0, count: 4 * picture.size.pixelCount))
        let source = try open(file(clear, as: ".png"))
        let mark = Watermark(design: .text("W&W"), position: [0.5, 1], size: 0.9, opacity: 0.5)
        var order = StillOrder(
            region: PixelRect(x: 0, y: 0, size: clear.size), size: clear.size, format: .webp, quality: 98)
        order.mark = try PlacedMark(mark, on: order.size, profile: nil)
        let decoded = try source.decoded(size: clear.size, extraTurn: .upright, scale: .full)
        let samples = try TestPicture(decoding: decoded.encode(order)).rgb
        let strongest = try XCTUnwrap(
            stride(from: 0, to: samples.count, by: 4).max { samples[$0 + 3] < samples[$1 + 3] })
        XCTAssertEqual(Int(samples[strongest + 3]), 128, accuracy: 1)
        XCTAssertGreaterThan(samples[strongest], 240)
        XCTAssertEqual(samples[3], 0)
    }

    func testEveryFilterOfAPNGIsUndoneExactly() throws {
        for filter in ["none", "sub", "up", "avg", "paeth"] {
            for (bands, bits) in [(1, 8), (3, 8), (3, 16), (4, 16)] {
                let png = try file(bitmap(bands: bands), as: ".png[filter=\(filter),bitdepth=\(bits),compression=1]")
                let decoder = try XCTUnwrap(PNGDecoder(png[...]))
                let found = try rows(of: decoder)
                // libvips gives deep samples with their low byte first.
                let reference = try TestPicture(decoding: png).rgb
                let expected = bits == 8 ? reference : reference.indices.map { reference[$0 ^ 1] }
                XCTAssertTrue(found == expected, "\(filter), \(bands) bands of \(bits) bits")
            }
        }
    }

    func testADamagedPNGIsLeftToLibvips() throws {
        let png = try picture.encoded(".png[compression=0]")
        XCTAssertNotNil(try open(png).planesFromQuickDecoder(at: .full))
        var altered = png
        altered[png.count - 100] ^= 1
        for damaged in [altered, Array(png.dropLast(100))] {
            XCTAssertNil(try open(damaged).planesFromQuickDecoder(at: .full))
        }
    }

    func testLZWIsExpandedExactly() throws {
        // Noise fills the table of strings, and a flat area makes long ones that each follow from the last.
        let size = PixelSize(width: 301, height: 157)
        let noise = (0..<size.pixelCount).map { $0 < 20_000 ? UInt8(truncatingIfNeeded: $0 * $0 * $0 / 997) : 7 }
        for bitmap in [Bitmap(size: size, samples: noise), bitmap(bands: 1), bitmap(bands: 3)] {
            for options in ["predictor=none,tile_height=1024", "predictor=horizontal,tile_height=16"] {
                let source = try open(file(bitmap, as: ".tif[compression=lzw,\(options)]"))
                let layout = try XCTUnwrap(source.header.tiff)
                let decoder = try XCTUnwrap(TIFFDecoder(source.encoded.source, layout: layout, size: bitmap.size))
                let found = try rows(of: decoder)
                XCTAssertTrue(found == bitmap.samples, "\(options), \(decoder.format.bands) bands")
            }
        }
    }

    func testLZWThatIsShortOrNamesAnUnknownStringIsRefused() {
        let expander = LZWExpander(capacity: 8)
        func expanded(_ codes: [Int], to count: Int) -> [UInt8]? {
            let bits = codes.reduce(0) { $0 << 9 | UInt64($1) } << (64 - 9 * codes.count)
            let stream = withUnsafeBytes(of: bits.bigEndian, Array.init).prefix((9 * codes.count + 7) / 8)
            return expander.expand(stream, to: count).map { Array(UnsafeBufferPointer(start: $0, count: count)) }
        }
        XCTAssertEqual(expanded([256, 5, 258, 6, 257], to: 4), [5, 5, 5, 6])
        for codes in [[256, 5, 258], [256, 5, 258, 257, 6], [256, 5, 259, 6], [256, 5, 258, 258], [5, 258, 6]] {
            XCTAssertNil(expanded(codes, to: 4), "\(codes)")
        }
    }

    func testAHEICInEveryTurnAndMirroring() throws {
        let heic = try TestPicture(width: 320, height: 208).encoded(".heic[Q=80]")
        // The encoder writes neither, so an optional property makes way for one.
        let place = try XCTUnwrap(heic[...].offsets(of: "pixi").first)
        for property in ["pixi\0", "irot\u{1}", "irot\u{2}", "irot\u{3}", "imir\0", "imir\u{1}"] {
            var changed = heic
            changed.replaceSubrange(place..<place + 5, with: property.utf8)
            let source = try open(changed)
            XCTAssertNotNil(try source.planesFromQuickDecoder(at: .full), property)
            XCTAssertLessThan(try difference(source), tolerance, property)
        }
    }

    func testOtherCodingsOfYCbCrBecomeJPEGs() throws {
        // The orange of 200, 110 and 60, by the equations of ITU-T H.273.
        let cases: [(YCbCrCoding, [UInt8])] = [
            (YCbCrCoding(matrix: 6, isFullRange: false), [129, 93, 171]),
            (YCbCrCoding(matrix: 1, isFullRange: true), [126, 93, 175]),
            (YCbCrCoding(matrix: 1, isFullRange: false), [124, 97, 170]),
            (YCbCrCoding(matrix: 9, isFullRange: true), [131, 90, 175]),
        ]
        for (coding, samples) in cases {
            let planes = Planes(size: PixelSize(square: 3), chromaBlock: PixelSize(square: 2))
            for (plane, sample) in zip(planes.all, samples) {
                plane.samples.update(repeating: sample, count: plane.stride * plane.size.height)
            }
            try XCTUnwrap(YCbCrRecoding(from: coding)).apply(to: planes, chromaBlock: PixelSize(square: 2))
            let (red, green, blue) = YCbCr.rgb(planes.colour(at: [0.9, 0.9]))
            for (found, expected) in [(red, 200), (green, 110), (blue, 60)] {
                XCTAssertEqual(Int(found), expected, accuracy: 2, "\(coding)")
            }
        }
        XCTAssertNil(YCbCrRecoding(from: YCbCrCoding(matrix: 0, isFullRange: true)))
    }
}
