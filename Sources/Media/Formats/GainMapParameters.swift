import Foundation

/// How a gain map's samples become brightness. Gains and headrooms are in stops.
struct GainMapParameters {
    struct Channel: Equatable {
        var leastGain = 0.0
        var mostGain: Double
        var gamma = 1.0
        var baseOffset = 0.0
        var brightOffset = 0.0
    }

    /// One for all, or red, green and blue.
    let channels: [Channel]
    /// The map starts to apply on a screen with the first, and applies in full from the second.
    let leastHeadroom: Double
    let fullHeadroom: Double
    /// False if the gains apply in the colour space of the map's own profile.
    private(set) var appliesToBaseColours = true

    /// Nil for numbers that make no sense, and for a map that would darken an HDR picture.
    init?(channels: [Channel], leastHeadroom: Double = 0, fullHeadroom: Double) {
        let numbers = channels.flatMap(\.numbers) + [leastHeadroom, fullHeadroom]
        guard numbers.allSatisfy({ abs($0) < 1000 }), channels.allSatisfy({ $0.gamma > 0 }) else { return nil }
        guard 0 <= leastHeadroom, leastHeadroom < fullHeadroom else { return nil }
        self.channels = channels.allSatisfy { $0 == channels.first } ? Array(channels.prefix(1)) : channels
        self.leastHeadroom = leastHeadroom
        self.fullHeadroom = fullHeadroom
    }
}

extension GainMapParameters.Channel {
    /// In the order of both standards.
    fileprivate var numbers: [Double] { [leastGain, mostGain, gamma, baseOffset, brightOffset] }

    fileprivate init(numbers: [Double]) {
        self.init(
            leastGain: numbers[0], mostGain: numbers[1], gamma: numbers[2], baseOffset: numbers[3],
            brightOffset: numbers[4])
    }
}

/// Adobe's form, which Google's Ultra HDR has too.
extension GainMapParameters {
    static let namespace = "http://ns.adobe.com/hdr-gain-map/1.0/"
    /// Those of a channel, with their defaults.
    private static let properties: [(name: String, usual: Double?)] = [
        ("GainMapMin", 0), ("GainMapMax", nil), ("Gamma", 1), ("OffsetSDR", 1 / 64), ("OffsetHDR", 1 / 64),
    ]

    init?(_ xmp: XMP) {
        guard xmp.flag(Self.namespace + "BaseRenditionIsHDR") != true else { return nil }
        var lists: [[Double]] = []
        for (name, usual) in Self.properties {
            let written = xmp.texts(Self.namespace + name).compactMap { EmbeddedText.line($0).flatMap(Double.init) }
            guard let first = written.first ?? usual else { return nil }
            lists.append(written.count == 3 ? written : [first, first, first])
        }
        self.init(
            channels: (0..<3).map { channel in Channel(numbers: lists.map { $0[channel] }) },
            leastHeadroom: xmp.number(Self.namespace + "HDRCapacityMin") ?? 0,
            fullHeadroom: xmp.number(Self.namespace + "HDRCapacityMax") ?? lists[1].max() ?? 0)
    }

    /// By name, each with one value or three.
    var xmpProperties: [(name: String, values: [Double])] {
        let ofChannels = Self.properties.enumerated().map { index, property in
            (property.name, channels.map { $0.numbers[index] })
        }
        return ofChannels + [("HDRCapacityMin", [leastHeadroom]), ("HDRCapacityMax", [fullHeadroom])]
    }
}

/// The form of ISO 21496-1: two versions, a byte of flags, and then fractions.
extension GainMapParameters {
    static let isoLabel = "urn:iso:std:iso:ts:21496:-1\0"
    private static let hasThreeChannels = 0x80
    private static let usesBaseColours = 0x40

    init?(iso bytes: Bytes) {
        var cursor = ByteCursor(bytes)
        let leastVersion = cursor.next(4) >> 16
        let flags = cursor.next(1)
        // Drafts of the standard had further flags.
        guard leastVersion == 0, flags & 0x3f == 0 else { return nil }
        func fraction() -> Double { Double(Int32(truncatingIfNeeded: cursor.next(4))) / Double(cursor.next(4)) }
        let (least, full) = (fraction(), fraction())
        let channelCount = flags & Self.hasThreeChannels == 0 ? 1 : 3
        let channels = (0..<channelCount).map { _ in Channel(numbers: (0..<5).map { _ in fraction() }) }
        self.init(channels: channels, leastHeadroom: least, fullHeadroom: full)
        appliesToBaseColours = flags & Self.usesBaseColours != 0
    }

    var isoBytes: [UInt8] {
        let flags =
            (appliesToBaseColours ? Self.usesBaseColours : 0) | (channels.count == 3 ? Self.hasThreeChannels : 0)
        let denominator = 1_000_000
        let fractions = ([leastHeadroom, fullHeadroom] + channels.flatMap(\.numbers)).flatMap { number in
            [UInt8](Int((number * Double(denominator)).rounded()), width: 4) + [UInt8](denominator, width: 4)
        }
        return [0, 0, 0, 0, UInt8(flags)] + fractions
    }
}
