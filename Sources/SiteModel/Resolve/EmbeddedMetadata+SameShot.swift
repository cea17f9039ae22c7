import MediaModel

/// What tells whether two files with matching names come from one press of the shutter.
extension EmbeddedMetadata {
    /// The two halves of a Live Photo are seconds apart.
    private static let sameMoment = 300

    func hasOtherBrand(than other: EmbeddedMetadata) -> Bool {
        guard let brand = texts[.brand], let otherBrand = other.texts[.brand] else { return false }
        return brand != otherBrand
    }

    func hasSameCameraAndMoment(as other: EmbeddedMetadata) -> Bool {
        guard let camera = texts[.camera], let date, date.secondOfDay != nil else { return false }
        return camera == other.texts[.camera] && date.secondsSince1970 == other.date?.secondsSince1970
    }

    func hasOtherDate(than other: EmbeddedMetadata) -> Bool {
        guard let date, let otherDate = other.date else { return false }
        let isOneClock = isDateInUTC == other.isDateInUTC && date.secondOfDay != nil && otherDate.secondOfDay != nil
        guard isOneClock else { return !date.mayBeSameMoment(as: otherDate) }
        return abs(date.secondsSince1970 - otherDate.secondsSince1970) > Self.sameMoment
    }
}
