import MediaModel
import SiteModel

@Sendable func runRender(_ invocation: Invocation, terminal: Terminal) throws {
    let start = ContinuousClock.now
    let project = try Project(invocation, at: Locations(invocation), isReadOnly: false)
    let progress = invocation.has(.quiet) ? nil : terminal
    let inspector = invocation.shard.map { ShardInspector($0, library: project.library) }

    let share = try repeatingWhileStale {
        let share = try Share(of: project, by: inspector, showingProgressOn: progress)
        let meter = progress.map { ProgressMeter(total: share.jobs.count, terminal: $0) }
        _ = try project.render(share.jobs, meter: meter) { _ in }
        return share
    }
    try project.library.saveShardRecords(of: share.jobs)

    terminal.report(share.warnings)
    guard !invocation.has(.quiet) else { return }
    let all = counted(share.siteCount, "picture")
    let pictures = invocation.shard.map { "shard \($0), \(share.jobs.count) of \(all)," } ?? all
    terminal.result("Rendered \(pictures) in \((ContinuousClock.now - start).spoken).")
    terminal.result("Encoded \(counted(project.encodedCount.load(ordering: .relaxed), "rendition")).")
}

/// What one run has to render.
private struct Share {
    let jobs: [RenderJob]
    /// Of the jobs of all shards.
    let siteCount: Int
    let warnings: [Diagnostic]

    /// Without an inspector, it is everything.
    init(of project: Project, by inspector: ShardInspector?, showingProgressOn terminal: Terminal?) throws {
        while true {
            var loader = project.makeLoader(isWatching: false)
            loader.scan()
            let loaded = try project.load(with: &loader, inspector: inspector, showingProgressOn: terminal)
            let all = loaded.plan().renderJobs
            let own = inspector?.ownJobs(among: all) ?? all
            if inspector?.mendWatermarks(of: own) == true { continue }
            (jobs, siteCount, warnings) = (own, all.count, loaded.warnings)
            return
        }
    }
}

extension Invocation {
    var shard: Shard? { text(.shard).flatMap(Shard.init) }
}
