import MediaModel

/// The facts of a picture or video, with the flag that picks the version of its recipes.
struct ProbedMedia: Storable {
    var facts: MediaFacts

    func store(in bytes: inout [UInt8]) {
        facts.store(in: &bytes)
        facts.isJPEG.store(in: &bytes)
    }
}

extension ProbedMedia {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        facts = try reader.next()
        facts.isJPEG = try reader.next()
    }
}
