import MediaModel

extension EmbeddedMetadata: Storable {
    /// What was stored with another table of texts may lack one, so it is not read, and the file is probed again.
    private static let table = Digest(
        text: RecordedText.allCases.map { "\($0) \($0.form) \($0.isTranslated)" }.joined())

    init(from reader: inout StoreReader) throws(DamagedStore) {
        guard try Digest(from: &reader) == Self.table else { throw DamagedStore() }
        self.init()
        (texts, translations) = (try reader.next(), try reader.next())
        (tags, keywordPaths) = (try reader.next(), try reader.next())
        (people, otherNames) = (try reader.next(), try reader.next())
        (date, fileDate) = (try reader.next(), try reader.next())
        (isDateInUTC, hasUnappliedCrop, hasLegacyText) = (try reader.next(), try reader.next(), try reader.next())
        (zoneOffset, rating) = (try reader.next(), try reader.next())
        faces = try reader.next()
        position = try reader.next()
        sphere = try reader.next()
    }

    func store(in bytes: inout [UInt8]) {
        Self.table.store(in: &bytes)
        texts.store(in: &bytes)
        translations.store(in: &bytes)
        for list in [tags, keywordPaths, people, otherNames] { list.store(in: &bytes) }
        for moment in [date, fileDate] { moment.store(in: &bytes) }
        for flag in [isDateInUTC, hasUnappliedCrop, hasLegacyText] { flag.store(in: &bytes) }
        for number in [zoneOffset, rating] { number.store(in: &bytes) }
        faces.store(in: &bytes)
        position.store(in: &bytes)
        sphere.store(in: &bytes)
    }
}

extension RecordedText: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        guard let text = RecordedText(rawValue: Int(try reader.number(width: 1))) else { throw DamagedStore() }
        self = text
    }

    func store(in bytes: inout [UInt8]) { bytes.append(UInt8(rawValue)) }
}

extension Sphere: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) { self.init(properties: try reader.next()) }

    func store(in bytes: inout [UInt8]) { properties.store(in: &bytes) }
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
