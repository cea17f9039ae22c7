import Describing
import Foundation
import MediaModel
import SiteModel
import Synchronization

/// One run of `describe` in the editor. It ends with a proposal unless the owner has agreed to that very one.
struct EditorDescribeRun: Sendable {
    private enum Ending {
        case asking(DescribingProposal)
        case finished(Describer.Outcome)
    }

    let site: EditedSite
    /// Nil for words.
    let server: VisionServer?
    let consent: String?
    let stop: StopSignal

    func perform() {
        let ending: Ending
        do {
            ending = try work()
        } catch {
            ending = .finished(Describer.Outcome(problems: Diagnostic.all(in: error)))
        }
        update { state in
            switch ending {
            case .asking(let proposal):
                (state.phase, state.proposal) = (.asking, proposal)
            case .finished(let outcome):
                state.phase = outcome.problems.hasErrors ? .failed : .done
                (state.count, state.problems) = (outcome.count, outcome.problems.map(EditorProblem.init))
            }
        }
    }

    private func work() throws -> Ending {
        var describer = try Describer(site.current().soundSite(), of: site.project)
        describer.stop = stop
        let wanted = WantedPictures()
        // Only a picture that leaves this machine is worth a scan of its own.
        describer.isStillWanted = { try wanted.contains($0, in: server == nil ? site.latest() : site.current()) }
        let pictures = try describer.pictures(lacking: server == nil ? .words : .sentence)
        guard !pictures.isEmpty else { return .finished(Describer.Outcome()) }

        if let server {
            let proposal = DescribingProposal(toSend: pictures, to: server)
            guard consent == proposal.digest else { return .asking(proposal) }
            try describer.updateFileNames()
            return .finished(try describer.draftSentences(for: pictures, by: server, progress: progress))
        }
        let download = try describer.modelDownload()
        if download.byteCount > 0 {
            let proposal = DescribingProposal(toRun: download)
            guard consent == proposal.digest else { return .asking(proposal) }
        }
        try describer.updateFileNames()
        let folder = try describer.fetch(download, progress: progress)
        return .finished(try describer.suggestWords(for: pictures, modelFolder: folder, progress: progress))
    }

    private func progress(of stage: Describer.Stage, total: Int) -> @Sendable () -> Void {
        update { ($0.phase, $0.done, $0.total, $0.timeLeft) = (DescribingState.Phase(stage), 0, total, nil) }
        let start = ContinuousClock.now
        let forecast = Mutex(Forecast(work: Double(total)))
        return {
            let timeLeft = forecast.withLock { forecast in
                forecast.complete(1, at: .now - start)
                return forecast.timeLeft
            }
            update { ($0.done, $0.timeLeft) = ($0.done + 1, timeLeft?.spokenRoughly) }
        }
    }

    /// Once it is stopped, the news may be of a later run.
    private func update(_ change: (inout DescribingState) -> Void) {
        site.news.update { if !stop.isRaised { change(&$0.describing) } }
    }
}
