import GridEmitter
import Media
import MediaModel
import SiteModel

/// A source turned out other than it was loaded: unreadable after all, or changed since. The cache knows by now, so
/// loading again gives the truth.
struct StaleSource: Error {
    var displayPath: String
}

/// Runs `stages`, which load the site, again for as long as they meet a stale source.
func repeatingWhileStale<Value>(_ stages: () throws -> Value) throws -> Value {
    // A source that is still changing after this many rounds is being written to.
    let roundLimit = 5
    for _ in 1..<roundLimit {
        do { return try stages() } catch is StaleSource { continue }
    }
    do { return try stages() } catch let stale as StaleSource {
        let location = SourceLocation(file: stale.displayPath)
        throw Diagnostic(.error, at: location, "this file keeps changing", remedy: "build again when it is complete")
    }
}

extension RenderJob {
    /// A guess at its share of the time, in pixels. Every second of a video counts as a picture more.
    fileprivate var weight: Double {
        let seconds = min(max(0, source.facts.duration ?? 0), 86_400)
        return Double(source.facts.size.pixelCount) * (1 + seconds.rounded())
    }
}

extension Project {
    /// Brings every rendition into the cache, and returns the placeholders by content hash.
    func render(
        _ jobs: [RenderJob], meter: ProgressMeter?, afterEncoding: @Sendable (RenderJob) throws -> Void
    ) throws -> [String: Placeholder] {
        defer { meter?.finish() }
        var placeholders = [String: Placeholder](minimumCapacity: jobs.count)
        var pending: [RenderJob] = []
        for job in jobs {
            if let outcome = library.indexedOutcome(of: job) {
                placeholders[job.source.facts.contentHash] = outcome.placeholder
                meter?.advance(didWork: false)
            } else {
                pending.append(job)
            }
        }
        // The longest work starts first, so that no core idles at the end.
        pending.sort { $0.source.facts.byteCount > $1.source.facts.byteCount }
        meter?.expect(weight: pending.reduce(0) { $0 + $1.weight })
        let results = try renderInOrder(pending, meter: meter, afterEncoding: afterEncoding)
        for (job, result) in zip(pending, results) {
            placeholders[job.source.facts.contentHash] = try result.get()
        }
        return placeholders
    }

    /// A bad picture stops nothing, so that one round finds them all.
    private func renderInOrder(
        _ jobs: [RenderJob], meter: ProgressMeter?, afterEncoding: @Sendable (RenderJob) throws -> Void
    ) throws -> [Result<Placeholder?, StaleSource>] {
        try workers.map(Array(jobs.indices)) { turn in
            do {
                let outcome = try render(jobs[turn])
                if outcome.encodedCount > 0 {
                    // Far enough ahead that no other worker has reached it.
                    if let later = jobs[turn...].dropFirst(2 * workers.limit).first {
                        library.readAhead(for: later)
                    }
                    try afterEncoding(jobs[turn])
                }
                meter?.advance(didWork: outcome.encodedCount > 0, weight: jobs[turn].weight)
                return .success(outcome.placeholder)
            } catch let stale as StaleSource {
                meter?.advance(didWork: false, weight: jobs[turn].weight)
                return .failure(stale)
            }
        }
    }

    func render(_ job: RenderJob, verifyingFiles: Bool = false) throws -> RenderOutcome {
        do throws(RenderFailure) {
            let outcome = try library.render(job, verifyingFiles: verifyingFiles)
            encodedCount.wrappingAdd(outcome.encodedCount, ordering: .relaxed)
            return outcome
        } catch .cannotWrite(let cause) {
            throw Diagnostic(.error, at: nil, cause)
        } catch .unavailable(let cause) {
            throw Diagnostic(.error, at: SourceLocation(file: job.source.displayPath), cause)
        } catch {
            throw StaleSource(displayPath: job.source.displayPath)
        }
    }

    /// For the commands that do not render ahead. A picture that the cache lacks gets a neutral tile.
    var cachedPlaceholders: PlaceholderLookup { { [library] in library.cachedPlaceholder(for: $0) } }
}
