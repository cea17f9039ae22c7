import MediaModel

/// A Windows or OS/2 bitmap. libvips reads these only through ImageMagick, which stays switched off.
struct BMP {
    enum Compression: Int {
        case none, runsOf8, runsOf4, masks
        case masksWithAlpha = 6
    }

    let file: Bytes
    let size: PixelSize
    let isTopDown: Bool
    let depth: Int
    let compression: Compression
    let pixelStart: Int
    private let headerLength: Int

    static let headerLengths = [12, 40, 52, 56, 64, 108, 124]

    init(_ file: Bytes) throws(MediaProblem) {
        func number(_ offset: Int, _ width: Int) throws(MediaProblem) -> Int {
            guard let number = file.number(at: offset, width: width, isBigEndian: false) else { throw .damaged }
            return number
        }
        self.file = file
        pixelStart = try number(10, 4)
        headerLength = try number(14, 4)
        let isOldest = headerLength == 12
        let height = isOldest ? try number(20, 2) : Int(Int32(truncatingIfNeeded: try number(22, 4)))
        size = PixelSize(width: try number(18, isOldest ? 2 : 4), height: abs(height))
        isTopDown = height < 0
        depth = try number(isOldest ? 24 : 28, 2)
        guard let compression = Compression(rawValue: isOldest ? 0 : try number(30, 4)),
            [1, 2, 4, 8, 16, 24, 32].contains(depth), headerLength != 64 || compression.rawValue < 3
        else { throw .unsupported("a BMP of a rare kind") }
        self.compression = compression
        try MediaLimits.check(size)
    }

    var header: PictureHeader {
        var header = PictureHeader(storedSize: size, hasAlpha: hasAlpha)
        if headerLength == 124, file.has("DEBM", at: 70), let offset = word(at: 126), let count = word(at: 130) {
            header.profile = file.part(at: 14 + offset, count: count).map(Array.init)
        }
        return header
    }

    var hasAlpha: Bool { depth >= 16 && masks[3] != 0 }

    /// Of red, green, blue and alpha.
    var masks: [Int] {
        guard compression == .masks || compression == .masksWithAlpha else {
            return depth == 16 ? [0x7c00, 0x3e0, 0x1f, 0] : [0xff0000, 0xff00, 0xff, 0]
        }
        let count = headerLength >= 56 || compression == .masksWithAlpha ? 4 : 3
        return (0..<4).map { $0 < count ? word(at: 54 + 4 * $0) ?? 0 : 0 }
    }

    /// 256 colours as 0xRRGGBB; those that the file lacks are black.
    var palette: [Int] {
        let entryLength = headerLength == 12 ? 3 : 4
        return (0..<256).map {
            file.number(at: 14 + headerLength + entryLength * $0, width: 3, isBigEndian: false) ?? 0
        }
    }

    private func word(at offset: Int) -> Int? { file.number(at: offset, width: 4, isBigEndian: false) }
}
