import CLcms
import MediaModel
import XCTest

@testable import Media

/// Pixels in memory, three bytes each.
struct TestPicture {
    var size: PixelSize
    var rgb: [UInt8]

    /// Waves that differ on each axis and in each colour, so that any turn, mirror or shift shows.
    init(width: Int, height: Int, phase: Double = 0) {
        size = PixelSize(width: width, height: height)
        rgb = []
        for y in 0..<height {
            for x in 0..<width {
                let (x, y) = (Double(x), Double(y))
                let light = 128 + 35 * sin(x / 5 + phase) + 35 * sin(y / 7)
                rgb.append(UInt8(light + 50 * sin(x / 31)))
                rgb.append(UInt8(light))
                rgb.append(UInt8(light + 50 * cos(y / 23 + x / 47)))
            }
        }
    }

    init(decoding bytes: [UInt8]) throws {
        let encoded = EncodedPicture(bytes, format: try XCTUnwrap(FileFormat(start: bytes[...])))
        let picture = try XCTUnwrap(VipsPicture.opening(encoded, options: "") { $0.inMemory() })
        (size, rgb) = (picture.size, try XCTUnwrap(picture.bitmap()).samples)
    }

    func encoded(_ suffix: String) throws -> [UInt8] {
        try XCTUnwrap(VipsPicture(Bitmap(size: size, samples: rgb))?.saved(as: suffix))
    }

    func jpeg(orientation: UInt8 = 1, profile: [UInt8]? = nil, isSubsampled: Bool = true) throws -> [UInt8] {
        func segment(_ marker: UInt8, _ body: [UInt8]) -> [UInt8] {
            [0xff, marker, UInt8((body.count + 2) >> 8), UInt8((body.count + 2) & 255)] + body
        }
        let plain = try encoded(".jpg[Q=97,strip,subsample_mode=\(isSubsampled ? "on" : "off")]")
        let tag: [UInt8] = [0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0]
        let colour = profile.map { segment(0xe2, Array("ICC_PROFILE\0\u{1}\u{1}".utf8) + $0) } ?? []
        return plain[..<2] + segment(0xe1, Array("Exif\0\0MM\0*".utf8) + tag) + colour + plain[2...]
    }

    /// The mean difference of a sample, out of 255.
    func difference(from other: TestPicture) -> Double {
        guard size == other.size else { return .infinity }
        return Double(zip(rgb, other.rgb).reduce(0) { $0 + abs(Int($1.0) - Int($1.1)) }) / Double(rgb.count)
    }

    static let displayP3: [UInt8] = {
        var white = cmsCIExyY(x: 0.3127, y: 0.3290, Y: 1)
        var primaries = cmsCIExyYTRIPLE(
            Red: cmsCIExyY(x: 0.68, y: 0.32, Y: 1), Green: cmsCIExyY(x: 0.265, y: 0.69, Y: 1),
            Blue: cmsCIExyY(x: 0.15, y: 0.06, Y: 1))
        let curve = cmsBuildParametricToneCurve(nil, 4, [2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045])
        var (bytes, count) = ([UInt8](repeating: 0, count: 4096), UInt32(4096))
        cmsSaveProfileToMem(cmsCreateRGBProfile(&white, &primaries, [curve, curve, curve]), &bytes, &count)
        return Array(bytes.prefix(Int(count)))
    }()
}
