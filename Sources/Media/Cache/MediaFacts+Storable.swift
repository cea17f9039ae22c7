import MediaModel

extension MediaFacts: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        guard let kind = Kind(rawValue: try reader.next()) else { throw DamagedStore() }
        self.init(
            kind: kind, contentHash: try reader.next(),
            size: PixelSize(width: try reader.next(), height: try reader.next()))
        byteCount = try reader.next()
        hasTransparency = try reader.next()
        (isWide, hasGainMap, isJPEG) = (try reader.next(), try reader.next(), try reader.next())
        orientation = try reader.next()
        duration = try reader.next()
        page = try reader.next()
        metadata = try reader.next()
        warning = try reader.next()
    }

    func store(in bytes: inout [UInt8]) {
        for text in [kind.rawValue, contentHash] { text.store(in: &bytes) }
        for number in [size.width, size.height, byteCount] { number.store(in: &bytes) }
        for flag in [hasTransparency, isWide, hasGainMap, isJPEG] { flag.store(in: &bytes) }
        orientation.store(in: &bytes)
        duration.store(in: &bytes)
        page.store(in: &bytes)
        metadata.store(in: &bytes)
        warning.store(in: &bytes)
    }
}

extension AssetFacts: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        self.init(parts: try reader.next(), words: try reader.next())
    }

    func store(in bytes: inout [UInt8]) {
        parts.store(in: &bytes)
        words.store(in: &bytes)
    }
}

extension SidecarFacts: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        self.init(metadata: try reader.next())
        (orientation, intendedEnding) = (try reader.next(), try reader.next())
    }

    func store(in bytes: inout [UInt8]) {
        metadata.store(in: &bytes)
        orientation.store(in: &bytes)
        intendedEnding.store(in: &bytes)
    }
}

extension Orientation: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) { self.init(tag: Int(try reader.number(width: 1))) }

    func store(in bytes: inout [UInt8]) { bytes.append(UInt8(tag)) }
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
