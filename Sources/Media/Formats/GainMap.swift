import Foundation
import MediaModel

/// A second picture in a JPEG, which says by how much an HDR screen should brighten each part of the first.
struct GainMap {
    /// In the file.
    let place: Range<Int>
    let parameters: GainMapParameters
    /// Only for Apple's own form: the brightest that it gets, as a multiple of white.
    let appleHeadroom: Double?

    private static let longestHeader = 1 << 16
    private static let mostPictures = 16

    /// The index of further pictures is a TIFF structure, and its offsets count from its own start.
    init?(in file: some ByteSource, after segments: JPEGSegments, exif: Exif?) {
        let label = JPEGSegments.multiPictureLabel
        guard let segment = segments.all.first(where: { $0.marker == 0xe2 && $0.body.has(label) }),
            let index = TIFFDirectory(segment.body.dropFirst(4)), let entries = index.data(0xb002)
        else { return nil }
        for entry in stride(from: 16, to: entries.count, by: 16).prefix(Self.mostPictures) {
            guard let length = entries.number(at: entry + 4, width: 4, isBigEndian: index.isBigEndian),
                let offset = entries.number(at: entry + 8, width: 4, isBigEndian: index.isBigEndian),
                case let start = segment.place.lowerBound + 8 + offset, start + length <= file.count,
                let own = file.part(at: start, count: min(length, Self.longestHeader)).flatMap(JPEGSegments.init)
            else { continue }
            let xmp = own.bodies(0xe1, labelled: JPEGSegments.xmpLabel).first.flatMap { try? XMP($0) }
            let iso = own.bodies(0xe2, labelled: GainMapParameters.isoLabel).first
            let stated = iso.flatMap(GainMapParameters.init(iso:)) ?? xmp.flatMap(GainMapParameters.init)
            let headroom = stated == nil ? xmp.flatMap { Self.appleHeadroom(in: $0, exif: exif) } : nil
            let apples = headroom.map(log2).flatMap {
                GainMapParameters(channels: [.init(mostGain: $0)], fullHeadroom: $0)
            }
            guard let parameters = stated ?? apples else { continue }
            place = start..<start + length
            self.parameters = parameters
            appleHeadroom = headroom
            return
        }
        return nil
    }

    /// What each of Apple's samples is in Adobe's form. Apple's are a gain with the curve of Rec. 709,
    /// and Adobe's are its logarithm.
    var appleCurve: [UInt8]? {
        guard let headroom = appleHeadroom else { return nil }
        return (0...255).map { sample in
            let signal = Double(sample) / 255
            let linear = signal < 0.081 ? signal / 4.5 : pow((signal + 0.099) / 1.099, 1 / 0.45)
            return UInt8(min(255, (255 * log2(1 + (headroom - 1) * linear) / log2(headroom)).rounded()))
        }
    }

    private static func appleHeadroom(in xmp: XMP, exif: Exif?) -> Double? {
        let namespace = "http://ns.apple.com/HDRGainMap/1.0/"
        guard xmp.text(namespace + "HDRGainMapVersion") != nil else { return nil }
        let headroom = xmp.number(namespace + "HDRGainMapHeadroom") ?? exif?.makerNote.flatMap(appleHeadroom(inNote:))
        return headroom.flatMap { (1.001..<1000).contains($0) ? $0 : nil }
    }

    /// Before iOS 18 it follows from two numbers of the maker's note, by a rule that Apple publishes.
    private static func appleHeadroom(inNote note: Bytes) -> Double? {
        guard note.has("Apple iOS"), let tags = TIFFDirectory(note, at: 14, isBigEndian: true),
            let first = tags.number(33), let second = tags.number(48)
        else { return nil }
        let stops =
            switch (first < 1, second <= 0.01) {
            case (true, true): 1.8 - 20 * second
            case (true, false): 1.601 - 0.101 * second
            case (false, true): 3 - 70 * second
            case (false, false): 2.303 - 0.303 * second
            }
        return exp2(max(stops, 0))
    }
}
