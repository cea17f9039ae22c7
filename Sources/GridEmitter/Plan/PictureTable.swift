import MediaModel
import SiteModel

/// A picture or video, with the renditions that all its pages call for.
package struct PlannedPicture: Sendable {
    package var job: RenderJob
    /// The widest among those pages.
    package var audience: Audience
}

/// The pictures of all chapters, each once, so that it is decoded once.
struct PictureTable: Sendable {
    private var files = NeededFiles()
    private var audiences: [Audience] = []

    init(of chapters: [ChapterPlan]) {
        for plan in chapters {
            let audience = plan.chapter.audience
            for job in plan.files.renderJobs {
                let position = files.add(job.renditions, of: job.source)
                if position == audiences.count { audiences.append(audience) }
                audiences[position].widen(to: audience)
            }
        }
    }

    var jobs: [RenderJob] { files.renderJobs }
    var pictures: [PlannedPicture] { zip(jobs, audiences).map(PlannedPicture.init) }

    subscript(contentHash: String) -> PlannedPicture? {
        files.positions[contentHash].map { PlannedPicture(job: jobs[$0], audience: audiences[$0]) }
    }
}
