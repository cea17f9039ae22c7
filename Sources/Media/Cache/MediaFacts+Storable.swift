import MediaModel

extension MediaFacts: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        guard let kind = Kind(rawValue: try reader.next()) else { throw DamagedStore() }
        self.init(
            kind: kind, contentHash: try reader.next(),
            size: PixelSize(width: try reader.next(), height: try reader.next()))
        byteCount = try reader.next()
        hasTransparency = try reader.next()
        carriesPosition = try reader.next()
        duration = try reader.next()
        metadata = try reader.next()
        warning = try reader.next()
        positionWarning = try reader.next()
    }

    func store(in bytes: inout [UInt8]) {
        for text in [kind.rawValue, contentHash] { text.store(in: &bytes) }
        for number in [size.width, size.height, byteCount] { number.store(in: &bytes) }
        for flag in [hasTransparency, carriesPosition] { flag.store(in: &bytes) }
        duration.store(in: &bytes)
        metadata.store(in: &bytes)
        warning.store(in: &bytes)
        positionWarning.store(in: &bytes)
    }
}

extension EmbeddedMetadata: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        self.init()
        (title, caption, alt) = (try reader.next(), try reader.next(), try reader.next())
        (camera, exposure, credit) = (try reader.next(), try reader.next(), try reader.next())
        tags = try reader.next()
        date = try reader.next()
        rating = try reader.next()
        keywordPaths = try reader.next()
    }

    func store(in bytes: inout [UInt8]) {
        for text in [title, caption, alt, camera, exposure, credit] { text.store(in: &bytes) }
        tags.store(in: &bytes)
        date.store(in: &bytes)
        rating.store(in: &bytes)
        keywordPaths.store(in: &bytes)
    }
}

extension CalendarDate: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        let date = CalendarDate(
            year: try reader.next(), month: try reader.next(), day: try reader.next(), secondOfDay: try reader.next())
        guard let date else { throw DamagedStore() }
        self = date
    }

    func store(in bytes: inout [UInt8]) {
        year.store(in: &bytes)
        for part in [month, day, secondOfDay] { part.store(in: &bytes) }
    }
}

extension FileFacts: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        self.init(contentHash: try reader.next(), byteCount: try reader.next(), carriesPosition: try reader.next())
    }

    func store(in bytes: inout [UInt8]) {
        contentHash.store(in: &bytes)
        byteCount.store(in: &bytes)
        carriesPosition.store(in: &bytes)
    }
}

extension Placeholder: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        self.init(colours: try [Int](from: &reader).map(UInt32.init(truncatingIfNeeded:)))
    }

    func store(in bytes: inout [UInt8]) { colours.map(Int.init).store(in: &bytes) }
}
