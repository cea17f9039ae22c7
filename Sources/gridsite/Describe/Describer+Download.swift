import Describing
import Foundation
import SigLIP
import SiteModel

extension Describer {
    /// What the cache lacks of the model. Nothing is offered to a machine that could not run it.
    func modelDownload() throws(Diagnostic) -> ModelDownload {
        do { try Model.checkArithmetic() } catch { throw Diagnostic(error) }
        let environment = ProcessInfo.processInfo.environment
        return ModelDownload(of: .siglip, intoCache: project.locations.cache, environment: environment)
    }

    /// Each step of its progress is a megabyte.
    func fetch(_ download: ModelDownload, progress: Progress) throws -> ModelFolder {
        guard download.byteCount > 0 else { return download.destination }
        let advance = progress(.download, download.megabytes)
        var shown = 0
        try download.run(until: stop) { bytes in
            while shown < bytes / 1_000_000 {
                shown += 1
                advance()
            }
        }
        return download.destination
    }
}
