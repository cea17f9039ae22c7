import MediaModel

extension EmbeddedMetadata {
    /// The two halves of a Live Photo are seconds apart.
    private static let sameMoment = 300

    func falling(backOn other: EmbeddedMetadata) -> EmbeddedMetadata {
        var merged = self
        let texts = [
            \Self.title, \.caption, \.alt, \.brand, \.camera, \.exposure, \.credit, \.creator, \.copyright, \.license,
            \.place,
        ]
        for text in texts where merged[keyPath: text] == nil { merged[keyPath: text] = other[keyPath: text] }
        if place == nil { merged.placeWithState = other.placeWithState }
        if tags.isEmpty { merged.tags = other.tags }
        if people.isEmpty { merged.people = other.people }
        merged.otherNames += other.people + other.otherNames
        if date == nil { (merged.date, merged.isDateInUTC) = (other.date, other.isDateInUTC) }
        // A sidecar's copy of the moment may lack its fraction of a second.
        if let date, let exact = other.date, exact.secondsSince1970 == date.secondsSince1970 {
            merged.date = max(date, exact)
        }
        merged.fileDate = fileDate ?? other.fileDate
        merged.rating = rating ?? other.rating
        merged.faces = faces ?? other.faces
        merged.position = position?.settled(by: other.position) ?? other.position
        merged.hasUnappliedCrop = hasUnappliedCrop || other.hasUnappliedCrop
        merged.hasLegacyText = hasLegacyText || other.hasLegacyText
        return merged
    }

    /// For another version of the picture, which may be cropped or turned.
    var withoutFrame: EmbeddedMetadata {
        var metadata = self
        metadata.faces = nil
        metadata.hasUnappliedCrop = false
        return metadata
    }

    func hasOtherBrand(than other: EmbeddedMetadata) -> Bool {
        brand != nil && other.brand != nil && brand != other.brand
    }

    func hasSameCameraAndMoment(as other: EmbeddedMetadata) -> Bool {
        guard let camera, let date, date.secondOfDay != nil else { return false }
        return camera == other.camera && date.secondsSince1970 == other.date?.secondsSince1970
    }

    func hasOtherDate(than other: EmbeddedMetadata) -> Bool {
        guard let date, let otherDate = other.date else { return false }
        let isOneClock = isDateInUTC == other.isDateInUTC && date.secondOfDay != nil && otherDate.secondOfDay != nil
        guard isOneClock else { return !date.mayBeSameMoment(as: otherDate) }
        return abs(date.secondsSince1970 - otherDate.secondsSince1970) > Self.sameMoment
    }

    /// By the clock on the spot, wherever something tells it. `recorded` is a service's, where its owner
    /// may have corrected the camera's.
    func dateTaken(recordedInUTC recorded: CalendarDate?, fileName: String) -> CalendarDate? {
        if let date, !isDateInUTC, recorded.map(date.mayBeSameMoment) != false { return date }
        let named = CalendarDate(inName: fileName)
        guard let universal = recorded ?? date else { return fileDate ?? named }
        let local = [named, fileDate].compactMap { $0 }.first { candidate in
            let tellsMore = candidate.secondOfDay != nil || (candidate.day != nil && candidate.day != universal.day)
            return tellsMore && candidate.mayBeSameMoment(as: universal)
        }
        return local ?? universal
    }
}

extension MediaFacts {
    /// Faces are marked on the picture as it is stored. Some editors mark the upright one, and give its size.
    func focus(on faces: EmbeddedMetadata.Faces) -> Focus {
        let isMarkedUpright =
            orientation.swapsAxes && size.aspect != 1 && faces.aspect.map { ($0 > 1) == (size.aspect > 1) } == true
        let point = isMarkedUpright ? faces.centre : orientation.turn(faces.centre)
        return Focus(x: min(max(point.x, 0), 1), y: min(max(point.y, 0), 1))
    }
}
