import MediaModel

/// All that one site knows of its files, read in one piece so that a rebuild opens nothing else. It also tells the
/// sweep what the site uses. Losing it costs a probe of each file, and no encoding.
struct SiteIndex: Sendable {
    let siteFolder: String
    var media = StampTable<MediaFacts>()
    var sidecars = StampTable<EmbeddedMetadata>()
    var attachments = StampTable<FileFacts>()
    private(set) var renders: [Digest: RenderRecord] = [:]
    private var hasNewRenders = false

    init(_ siteFolder: String) {
        self.siteFolder = siteFolder
    }

    mutating func setRecord(_ record: RenderRecord, for content: Digest) {
        if renders.updateValue(record, forKey: content) != record { hasNewRenders = true }
    }

    /// Keeps only what the jobs use, and the rejections of files that are still there.
    /// - Returns: The index, if it needs writing, and the contents of which something was let go.
    mutating func settle(on jobs: [RenderJob]) -> (changed: SiteIndex?, released: [Digest]) {
        let tablesChanged = [media.settle(), sidecars.settle(), attachments.settle()].contains(true)
        var wanted = [Digest: [Digest]](minimumCapacity: jobs.count)
        for job in jobs {
            wanted[Digest(hex: job.source.facts.contentHash), default: []] += job.renditions.map(\.recipe.key)
        }
        if renders.values.contains(where: { $0.rejection != nil }) {
            for content in media.findings.map({ Digest(hex: $0.contentHash) }) where renders[content]?.rejection != nil
            {
                wanted[content] = []
            }
        }
        let released = renders.compactMap { content, record in
            wanted[content].map { recipes in record.files.allSatisfy { recipes.contains($0.recipe) } } == true
                ? nil : content
        }
        for content in released {
            if let recipes = wanted[content] {
                renders[content]?.files.removeAll { !recipes.contains($0.recipe) }
            } else {
                renders[content] = nil
            }
        }
        defer { hasNewRenders = false }
        return (tablesChanged || hasNewRenders || !released.isEmpty ? self : nil, released)
    }
}

extension SiteIndex: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        siteFolder = try reader.next()
        media = try reader.next()
        sidecars = try reader.next()
        attachments = try reader.next()
        renders = try reader.next()
    }

    func store(in bytes: inout [UInt8]) {
        siteFolder.store(in: &bytes)
        media.store(in: &bytes)
        sidecars.store(in: &bytes)
        attachments.store(in: &bytes)
        renders.store(in: &bytes)
    }
}
