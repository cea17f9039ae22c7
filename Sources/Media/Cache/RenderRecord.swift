import MediaModel

/// What has come of decoding one content, whichever file or site it came from.
struct RenderRecord: Equatable, Sendable {
    struct File: Equatable {
        var recipe: Digest
        var checksum: Digest
    }

    var files: [File] = []
    var placeholder: Placeholder?
    var rejection: Rejection?

    func checksum(of recipe: Digest) -> Digest? {
        files.first { $0.recipe == recipe }?.checksum
    }

    mutating func setChecksum(_ checksum: Digest, of recipe: Digest) {
        files.removeAll { $0.recipe == recipe }
        files.append(File(recipe: recipe, checksum: checksum))
    }

    func lacksPlaceholder(for facts: MediaFacts) -> Bool {
        placeholder == nil && !facts.hasTransparency
    }

    func covers(_ job: RenderJob) -> Bool {
        guard rejection == nil, !lacksPlaceholder(for: job.source.facts) else { return false }
        return job.renditions.allSatisfy { checksum(of: $0.recipeDigest) != nil }
    }

    /// Takes from the other whichever files this one lacks, and its placeholder, which may be of a later version.
    mutating func addWork(of other: RenderRecord) {
        files += other.files.filter { checksum(of: $0.recipe) == nil }
        placeholder = other.placeholder ?? placeholder
    }
}

extension RenderRecord: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        files = try reader.next()
        placeholder = try reader.next()
        rejection = try reader.next()
    }

    func store(in bytes: inout [UInt8]) {
        files.store(in: &bytes)
        placeholder.store(in: &bytes)
        let lasting = rejection?.isLasting == true ? rejection : nil
        lasting.store(in: &bytes)
    }
}

extension RenderRecord.File: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        self.init(recipe: try reader.next(), checksum: try reader.next())
    }

    func store(in bytes: inout [UInt8]) {
        recipe.store(in: &bytes)
        checksum.store(in: &bytes)
    }
}
