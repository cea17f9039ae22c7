import GridEmitter
import MediaModel
import Synchronization

/// Renditions staged as soon as they are made, while the system still has them in memory. By the end of a large build
/// they would have to be read back from the disk, one seek each.
final class EarlyCopies: Sendable {
    let staging: Staging
    let plan: SitePlan
    private let project: Project
    private let keys = Mutex(Set<PathKey>())

    init(staging: Staging, plan: SitePlan, project: Project) {
        self.plan = plan
        self.staging = staging
        self.project = project
    }

    /// A path that the output has already is left for the publisher to judge. Locked renditions are not copied.
    @Sendable func add(_ job: RenderJob) throws {
        guard let picture = plan.picture(withContent: job.source.facts.contentHash) else { return }
        for file in RenditionArtifact.files(of: picture) {
            guard staging.output.handle.status(of: file.path) == nil else { continue }
            guard keys.withLock({ $0.insert(file.key).inserted }) else { continue }
            try staging.write(file.artifact.content(in: project), to: file.path)
        }
    }

    func contains(_ key: PathKey) -> Bool { keys.withLock { $0.contains(key) } }
}
