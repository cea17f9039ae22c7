import Files
import Foundation
import SiteModel

/// Publishes as `gridsite publish` does in the site folder, in two runs.
///
/// The first only makes a proposal. The second makes it again, and sends only if that is what the owner has seen.
struct EditorPublisher: Sendable {
    let site: EditedSite

    /// `consent` is the digest of a proposal. Returns the number of the run, whose progress comes as news.
    func start(consent: String?) throws(EditorRefusal) -> Int {
        var run: Int?
        site.news.update { news in
            guard ![.building, .sending].contains(news.publishing.phase) else { return }
            news.publishing = PublishingState(phase: .building, run: news.publishing.run + 1)
            run = news.publishing.run
        }
        guard let run else { throw EditorRefusal(409, "The site is being published already.") }
        detachThread {
            let phase: PublishingState.Phase
            do {
                phase = try publish(consent: consent)
            } catch {
                update { $0.problems = Diagnostic.all(in: error).map(EditorProblem.init) }
                phase = .failed
            }
            update { $0.phase = phase }
        }
        return run
    }

    private func publish(consent: String?) throws -> PublishingState.Phase {
        let locations = site.project.locations
        let invocation = Invocation(
            command: .publish, operand: locations.site,
            values: [Option.cache.name: locations.cache, Option.output.name: joinedPath(locations.site, "public")],
            endsProcess: false)
        let terminal = Terminal(environment: ProcessInfo.processInfo.environment) { done, total in
            update { ($0.done, $0.total) = (done, total) }
        }
        return try PreparedUpload.prepare(invocation, terminal: terminal) { upload in
            let diagnostics = upload.report.diagnostics
            if diagnostics.hasErrors { throw Failure.diagnostics(diagnostics) }
            let proposal = try PublishingProposal(of: upload)
            update { ($0.proposal, $0.problems) = (proposal, diagnostics.map(EditorProblem.init)) }
            guard consent == proposal.digest else { return .asking }

            update { ($0.phase, $0.done, $0.total) = (.sending, 0, proposal.sendCount) }
            try upload.send { update { $0.done += 1 } }
            return .done
        }
    }

    private func update(_ change: (inout PublishingState) -> Void) {
        site.news.update { change(&$0.publishing) }
    }
}
