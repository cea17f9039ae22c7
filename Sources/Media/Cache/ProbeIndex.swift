import MediaModel

/// All that one site knows of its files. Losing it costs a probe of each file, and no encoding.
struct ProbeIndex: Sendable {
    var media = StampTable<MediaFacts>()
    var sidecars = StampTable<SidecarFacts>()
    var attachments = StampTable<FileFacts>()
    var assets = StampTable<AssetFacts>()

    var needsWriting: Bool {
        media.needsWriting || sidecars.needsWriting || attachments.needsWriting || assets.needsWriting
    }
}

extension ProbeIndex: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        media = try reader.next()
        sidecars = try reader.next()
        attachments = try reader.next()
        assets = try reader.next()
    }

    func store(in bytes: inout [UInt8]) {
        media.store(in: &bytes)
        sidecars.store(in: &bytes)
        attachments.store(in: &bytes)
        assets.store(in: &bytes)
    }
}
