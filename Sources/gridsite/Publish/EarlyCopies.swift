import MediaModel
import Synchronization

/// Renditions staged as soon as they are made, while the system still has them in memory. By the end of a large build
/// they would have to be read back from the disk, one seek each.
final class EarlyCopies: Sendable {
    let staging: Staging
    private let project: Project
    private let keys = Mutex(Set<PathKey>())

    init(staging: Staging, project: Project) {
        self.staging = staging
        self.project = project
    }

    /// A path that the output has already is left for the publisher to judge.
    @Sendable func add(_ job: RenderJob) throws {
        let shared = OutputFile.SharedJob(job)
        for file in job.renditions.indices.map({ OutputFile(.rendition($0, of: shared)) })
        where staging.output.handle.status(of: file.path) == nil && keys.withLock({ $0.insert(file.key).inserted }) {
            try staging.write(Content(of: file, in: project), to: file.path)
        }
    }

    func contains(_ key: PathKey) -> Bool { keys.withLock { $0.contains(key) } }
}
