/// How stored pixels become upright: first the axes swap, then the result is mirrored.
package struct Orientation: Hashable, Sendable {
    /// As EXIF numbers them, 1 to 8.
    package let tag: Int

    package static let upright = Orientation(tag: 1)

    /// An absent or invalid tag means upright.
    package init(tag: Int?) {
        self.tag = tag.flatMap { (1...8).contains($0) ? $0 : nil } ?? 1
    }

    package var swapsAxes: Bool { tag >= 5 }
    package var mirrorsAcross: Bool { [2, 3, 6, 7].contains(tag) }
    package var mirrorsDown: Bool { [3, 4, 7, 8].contains(tag) }

    /// Also turns an upright size back into the stored one.
    package func turn(_ size: PixelSize) -> PixelSize {
        swapsAxes ? PixelSize(width: size.height, height: size.width) : size
    }

    /// Where a point of the stored picture comes to lie, both as shares of the width and the height.
    package func turn(_ point: SIMD2<Double>) -> SIMD2<Double> {
        var turned = swapsAxes ? SIMD2(point.y, point.x) : point
        if mirrorsAcross { turned.x = 1 - turned.x }
        if mirrorsDown { turned.y = 1 - turned.y }
        return turned
    }

    /// This turn, and then the other.
    package func followed(by other: Orientation) -> Orientation {
        Self.moving(Self.landmark, to: other.turn(turn(Self.landmark)))
    }

    /// What must follow this turn for the two to come to `wanted`.
    package func remainder(toReach wanted: Orientation) -> Orientation {
        Self.moving(turn(Self.landmark), to: wanted.turn(Self.landmark))
    }

    /// A point that each of the eight turns takes somewhere else.
    private static let landmark = SIMD2(0.125, 0.25)

    private static func moving(_ start: SIMD2<Double>, to end: SIMD2<Double>) -> Orientation {
        (1...8).lazy.map(Orientation.init).first { $0.turn(start) == end } ?? .upright
    }
}
