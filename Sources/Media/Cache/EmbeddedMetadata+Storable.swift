import MediaModel

extension EmbeddedMetadata: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        self.init()
        (title, caption, alt) = (try reader.next(), try reader.next(), try reader.next())
        (brand, camera, exposure) = (try reader.next(), try reader.next(), try reader.next())
        (credit, creator) = (try reader.next(), try reader.next())
        (copyright, license) = (try reader.next(), try reader.next())
        (tags, keywordPaths) = (try reader.next(), try reader.next())
        (date, fileDate) = (try reader.next(), try reader.next())
        (isDateInUTC, hasUnappliedCrop, hasLegacyText) = (try reader.next(), try reader.next(), try reader.next())
        translations = try reader.next()
        rating = try reader.next()
        faces = try reader.next()
        (people, place, position) = (try reader.next(), try reader.next(), try reader.next())
        (otherNames, placeWithState) = (try reader.next(), try reader.next())
        sphere = try reader.next()
    }

    func store(in bytes: inout [UInt8]) {
        for text in [title, caption, alt, brand, camera, exposure, credit, creator, copyright, license] {
            text.store(in: &bytes)
        }
        for list in [tags, keywordPaths] { list.store(in: &bytes) }
        for moment in [date, fileDate] { moment.store(in: &bytes) }
        for flag in [isDateInUTC, hasUnappliedCrop, hasLegacyText] { flag.store(in: &bytes) }
        translations.store(in: &bytes)
        rating.store(in: &bytes)
        faces.store(in: &bytes)
        people.store(in: &bytes)
        place.store(in: &bytes)
        position.store(in: &bytes)
        otherNames.store(in: &bytes)
        placeWithState.store(in: &bytes)
        sphere.store(in: &bytes)
    }
}

extension Sphere: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) { self.init(properties: try reader.next()) }

    func store(in bytes: inout [UInt8]) { properties.store(in: &bytes) }
}

extension EmbeddedMetadata.Translation: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        self.init()
        (title, caption, alt) = (try reader.next(), try reader.next(), try reader.next())
    }

    func store(in bytes: inout [UInt8]) {
        for text in [title, caption, alt] { text.store(in: &bytes) }
    }
}

extension EmbeddedMetadata.Faces: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        self.init(centre: SIMD2(try reader.next(), try reader.next()), aspect: try reader.next())
    }

    func store(in bytes: inout [UInt8]) {
        for share in [centre.x, centre.y] { share.store(in: &bytes) }
        aspect.store(in: &bytes)
    }
}

extension Position: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        guard let position = Position(latitude: try reader.next(), longitude: try reader.next()) else {
            throw DamagedStore()
        }
        self = position
        lacksHemispheres = try reader.next()
    }

    func store(in bytes: inout [UInt8]) {
        for degrees in [latitude, longitude] { degrees.store(in: &bytes) }
        lacksHemispheres.store(in: &bytes)
    }
}

extension CalendarDate: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        let date = CalendarDate(
            year: try reader.next(), month: try reader.next(), day: try reader.next(), secondOfDay: try reader.next())
        guard let date else { throw DamagedStore() }
        self = date
        millisecond = try reader.next()
    }

    func store(in bytes: inout [UInt8]) {
        year.store(in: &bytes)
        for part in [month, day, secondOfDay] { part.store(in: &bytes) }
        millisecond.store(in: &bytes)
    }
}
