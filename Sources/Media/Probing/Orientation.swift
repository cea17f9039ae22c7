import MediaModel

/// How stored pixels become upright: first the axes swap, then the result is mirrored.
struct Orientation: Equatable {
    /// As EXIF numbers them, 1 to 8.
    let tag: Int

    /// An absent or invalid tag means upright.
    init(tag: Int?) {
        self.tag = tag.flatMap { (1...8).contains($0) ? $0 : nil } ?? 1
    }

    var swapsAxes: Bool { tag >= 5 }
    var mirrorsAcross: Bool { [2, 3, 6, 7].contains(tag) }
    var mirrorsDown: Bool { [3, 4, 7, 8].contains(tag) }

    /// Also turns an upright size back into the stored one.
    func turn(_ size: PixelSize) -> PixelSize {
        swapsAxes ? PixelSize(width: size.height, height: size.width) : size
    }
}
