/// A point on the earth, in degrees.
package struct Position: Hashable, Sendable {
    package let latitude: Double
    package let longitude: Double
    /// It was written as bare numbers, which are taken for north and east. Their writer may have dropped the signs.
    package var lacksHemispheres = false

    /// Nil off the globe, and for 0, 0, which is what a camera with no fix writes.
    package init?(latitude: Double, longitude: Double) {
        guard abs(latitude) <= 90, abs(longitude) <= 180, latitude != 0 || longitude != 0 else { return nil }
        self.latitude = latitude
        self.longitude = longitude
    }

    /// Each point that it may mean.
    package var readings: [Position] {
        guard lacksHemispheres else { return [self] }
        return [latitude, -latitude].flatMap { latitude in
            [longitude, -longitude].compactMap { Position(latitude: latitude, longitude: $0) }
        }
    }

    /// If it lacks its hemispheres, and another source has much the same numbers, it takes that one's hemispheres.
    package func settled(by other: Position?) -> Position {
        guard lacksHemispheres, let other, !other.lacksHemispheres else { return self }
        let nearest = readings.min { $0.degrees(to: other) < $1.degrees(to: other) } ?? self
        return nearest.degrees(to: other) < 1 ? nearest : self
    }

    private func degrees(to other: Position) -> Double {
        abs(latitude - other.latitude) + abs(longitude - other.longitude)
    }
}
