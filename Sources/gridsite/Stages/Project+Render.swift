import GridEmitter
import Media
import MediaModel
import SiteModel

/// A source turned out other than it was loaded: unreadable after all, or changed since. The cache knows by now, so
/// loading again gives the truth.
struct StaleSource: Error {
    var displayPath: String
}

extension Project {
    /// Brings every rendition into the cache, and returns the placeholders by content hash.
    func render(_ jobs: [RenderJob], meter: ProgressMeter?, afterEncoding: @Sendable (RenderJob) throws -> Void) throws
        -> [String: Placeholder]
    {
        defer { meter?.finish() }
        // The longest work starts first, so that no core idles at the end.
        let sizes = jobs.map(\.source.facts.byteCount)
        let order = jobs.indices.sorted { sizes[$0] > sizes[$1] }
        // A bad picture stops nothing, so that one round finds them all.
        let results = try workers.map(Array(order.indices)) { turn -> Result<Placeholder?, StaleSource> in
            do {
                let job = jobs[order[turn]]
                let outcome = try render(job)
                if outcome.encodedCount > 0 {
                    // Far enough ahead that no other worker has reached it.
                    if let later = order[turn...].dropFirst(2 * workers.limit).first {
                        library.readAhead(for: jobs[later])
                    }
                    try afterEncoding(job)
                }
                meter?.advance(didWork: outcome.encodedCount > 0)
                return .success(outcome.placeholder)
            } catch let stale as StaleSource {
                meter?.advance(didWork: false)
                return .failure(stale)
            }
        }
        var placeholders = [String: Placeholder](minimumCapacity: jobs.count)
        for (index, result) in zip(order, results) {
            placeholders[jobs[index].source.facts.contentHash] = try result.get()
        }
        return placeholders
    }

    func render(_ job: RenderJob, verifyingFiles: Bool = false) throws -> RenderOutcome {
        do throws(RenderFailure) {
            let outcome = try library.render(job, verifyingFiles: verifyingFiles)
            encodedCount.wrappingAdd(outcome.encodedCount, ordering: .relaxed)
            return outcome
        } catch .cannotWrite(let cause) {
            throw Diagnostic(.error, at: nil, cause)
        } catch {
            throw StaleSource(displayPath: job.source.displayPath)
        }
    }

    /// For the commands that do not render ahead. A picture that the cache lacks gets a neutral tile.
    func cachedPlaceholders(for plan: SitePlan) -> [String: Placeholder] {
        var placeholders: [String: Placeholder] = [:]
        for job in plan.renderJobs {
            placeholders[job.source.facts.contentHash] = library.cachedPlaceholder(for: job.source.facts)
        }
        return placeholders
    }
}
