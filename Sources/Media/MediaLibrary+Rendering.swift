import Files
import MediaModel

extension MediaLibrary {
    /// Makes whichever of the job's renditions the cache lacks, on the calling thread.
    ///
    /// Without `verifyingFiles` the index is believed, so a job that is all cached costs no system
    /// call. With it, each cached file is checked against its checksum, and made again if it is
    /// missing or damaged.
    package func render(
        _ job: RenderJob, verifyingFiles: Bool = false
    ) throws(RenderFailure) -> RenderOutcome {
        if !verifyingFiles, let outcome = indexedOutcome(of: job) { return outcome }
        let renderer = SourceRenderer(source: job.source, cache: cache)
        var pictures = job
        pictures.renditions.removeAll(where: \.recipe.isPlayed)
        var count = try complete(pictures, with: renderer, under: busyPictures, verifyingFiles)
        if let video = job.renditions.first(where: \.recipe.isPlayed) {
            let videoJob = RenderJob(source: job.source, renditions: [video])
            count += try complete(videoJob, with: renderer, under: busyVideos, verifyingFiles)
        }
        let placeholder = renders.record(of: job.content)?.placeholder
        return RenderOutcome(placeholder: placeholder, encodedCount: count)
    }

    /// What `render` would give, if the index has all of the job. It costs no system call.
    package func indexedOutcome(of job: RenderJob) -> RenderOutcome? {
        guard let record = renders.record(of: job.content), record.covers(job) else { return nil }
        return RenderOutcome(placeholder: record.placeholder, encodedCount: 0)
    }

    /// Whether `render` would find all of the job done, by this site or another.
    package func hasRendered(_ job: RenderJob) -> Bool { gatherRecord(for: job).covers(job) }

    package func cachedPlaceholder(for facts: MediaFacts) -> Placeholder? {
        let content = Digest(hex: facts.contentHash)
        return (renders.record(of: content) ?? cache.record(of: content))?.placeholder
    }

    /// Where `render` leaves the rendition. Render with `verifyingFiles` before reading it.
    package func file(for rendition: Rendition) -> String {
        cache.path(of: rendition)
    }

    /// Of the bytes that `render` last left for the rendition.
    package func checksum(of rendition: Rendition) -> UInt64? {
        renders.record(of: Digest(hex: rendition.contentHash))?.checksum(of: rendition.recipeDigest)?.value
    }

    /// Starts to fetch the source of a job that will need it. A large library has left the system's
    /// memory since it was probed, and a worker would otherwise wait for the disk before each picture.
    package func readAhead(for job: RenderJob) {
        guard indexedOutcome(of: job) == nil else { return }
        try? OpenFile(job.source.path).readAhead(byteCount: 32 << 20)
    }

    /// Gives the number of renditions that it had to make.
    private func complete(
        _ job: RenderJob, with renderer: SourceRenderer, under lock: KeyedLock, _ verifyingFiles: Bool
    ) throws(RenderFailure) -> Int {
        // Copies of one photo, and requests for its several sizes, wait for the first instead of
        // repeating its work.
        lock.lock(job.content)
        defer { lock.unlock(job.content) }

        let record = gatherRecord(for: job)
        if let rejection = record.rejection { throw .rejected(rejection.problem) }
        var seen = Set<Rendition>()
        let missing = job.renditions.filter { rendition in
            guard seen.insert(rendition).inserted else { return false }
            guard let checksum = record.checksum(of: rendition.recipeDigest) else { return true }
            return verifyingFiles && checksum != (try? SourceFile(path: file(for: rendition)).digest())
        }
        // A placeholder has no version. It is made again with any still, and so follows the version of the stills.
        let makesStill = missing.contains { if case .still = $0.recipe { true } else { false } }
        let facts = job.source.facts
        let needsPlaceholder = record.lacksPlaceholder(for: facts) || (makesStill && !facts.hasTransparency)
        if needsPlaceholder || !missing.isEmpty {
            try make(missing, withPlaceholder: needsPlaceholder, of: job, with: renderer)
        }
        return missing.count
    }

    /// Brings into the index what other sites and shards have done of the job.
    private func gatherRecord(for job: RenderJob) -> RenderRecord {
        let record = renders.record(of: job.content) ?? RenderRecord()
        if record.covers(job) { return record }
        var shared = cache.record(of: job.content) ?? RenderRecord()
        if !shared.covers(job), let entered = shardRecords.record(of: job.content) { shared.addWork(of: entered) }
        let rejection = shared.rejection.flatMap { upholds($0) ? $0 : nil }
        return renders.update(job.content) { own in
            own.addWork(of: shared)
            own.rejection = own.rejection ?? rejection
        }
    }

    private func make(
        _ renditions: [Rendition], withPlaceholder: Bool, of job: RenderJob, with renderer: SourceRenderer
    ) throws(RenderFailure) {
        if isReadOnly { throw .cannotWrite("the cache was opened for reading only") }
        do {
            let made = try renderer.make(renditions, withPlaceholder: withPlaceholder)
            let record = renders.update(job.content) { record in
                for file in made.files { record.setChecksum(file.checksum, of: file.recipe) }
                record.addWork(of: made)
            }
            try cache.share(record, of: job.content)
        } catch .rejected(let problem) {
            let rejection = Rejection(problem, by: Tool(decoding: job.source.facts))
            try cache.share(renders.update(job.content) { $0.rejection = rejection }, of: job.content)
            throw .rejected(problem)
        } catch .sourceChanged {
            probes.media.forget(Digest(text: job.source.path))
            for kind in AssetKind.allCases { probes.assets.forget(Digest(text: "\(job.source.path)\0\(kind)")) }
            throw .sourceChanged
        }
    }
}
