import Files
import MediaModel

extension MediaLibrary {
    /// Makes whichever of the job's renditions the cache lacks, on the calling thread.
    ///
    /// Without `verifyingFiles` the index is believed, so a job that is all cached costs no system call. With it, each
    /// cached file is checked against its checksum, and made again if it is missing or damaged.
    package func render(_ job: RenderJob, verifyingFiles: Bool = false) throws(RenderFailure) -> RenderOutcome {
        if !verifyingFiles, let record = indexedRecord(covering: job) {
            return RenderOutcome(placeholder: record.placeholder, encodedCount: 0)
        }
        let content = Digest(hex: job.source.facts.contentHash)
        // Copies of one photo, and requests for its several sizes, wait for the first instead of repeating its work.
        busyContents.lock(content)
        defer { busyContents.unlock(content) }

        var record = index.withLock { $0.renders[content] } ?? RenderRecord()
        if !record.covers(job), let shared = cache.record(of: content) { record.add(shared) }
        defer { index.withLock { $0.setRecord(record, for: content) } }
        if let problem = record.rejection { throw .rejected(problem) }

        var seen = Set<Rendition>()
        let missing = job.renditions.filter { rendition in
            guard seen.insert(rendition).inserted else { return false }
            guard let checksum = record.checksum(of: rendition.recipe.key) else { return true }
            return verifyingFiles && checksum != (try? SourceFile(path: file(for: rendition)).digest())
        }
        if !missing.isEmpty || record.lacksPlaceholder(for: job.source.facts) {
            try make(missing, from: job.source, updating: &record)
        }
        return RenderOutcome(placeholder: record.placeholder, encodedCount: missing.count)
    }

    /// Starts to fetch the source of a job that will need it. A large library has left the system's memory since it was
    /// probed, and a worker would otherwise wait for the disk before each picture.
    package func readAhead(for job: RenderJob) {
        guard indexedRecord(covering: job) == nil else { return }
        try? OpenFile(job.source.path).readAhead(byteCount: 32 << 20)
    }

    private func indexedRecord(covering job: RenderJob) -> RenderRecord? {
        let content = Digest(hex: job.source.facts.contentHash)
        guard let record = index.withLock({ $0.renders[content] }), record.covers(job) else { return nil }
        return record
    }

    private func make(
        _ renditions: [Rendition], from source: MediaSource, updating record: inout RenderRecord
    ) throws(RenderFailure) {
        try requireWritableCache()
        let content = Digest(hex: source.facts.contentHash)
        do {
            let renderer = try SourceRenderer(source: source, cache: cache)
            if record.lacksPlaceholder(for: source.facts) { record.placeholder = try renderer.placeholder() }
            for rendition in renditions {
                record.setChecksum(try renderer.store(rendition), of: rendition.recipe.key)
            }
        } catch .rejected(let problem) {
            record.rejection = problem
            try cache.share(record, of: content)
            throw .rejected(problem)
        } catch .sourceChanged {
            index.withLock { $0.media.forget(Digest(text: source.path)) }
            throw .sourceChanged
        }
        try cache.share(record, of: content)
    }
}
