import Describing
import Media
import MediaModel
import SiteModel
import SiteWriting

extension Describer {
    /// After so many, the fault is more likely the model's than the pictures'.
    private static let mostFailuresInARow = 5

    /// Asks the server for a draft of each picture. They go one at a time, since a local server has no cores to spare.
    func draftSentences(for pictures: [MediaSource], by server: VisionServer, progress: Progress) throws -> Outcome {
        let advance = progress(.sentences, pictures.count)
        var outcome = Outcome()
        var failuresInARow = 0
        var waiting = pictures[...]
        while let picture = waiting.popFirst() {
            defer { advance() }
            guard try goesOn(with: picture) else { continue }
            do {
                let size = picture.facts.size.fitted(toLongEdge: VisionServer.longEdge)
                let jpeg = try project.library.bareJPEG(of: picture, at: size)
                let sentence = try server.sentence(aboutJPEG: jpeg, in: language, until: stop)
                guard try goesOn(with: picture) else { continue }
                try file.update { $0[picture].offer(sentence: sentence) }
                outcome.count += 1
                failuresInARow = 0
            } catch let failure as RenderFailure {
                outcome.problems.append(Self.warning(about: picture, failure))
            } catch VisionServer.Failure.ofPicture(let cause) {
                outcome.problems.append(Diagnostic(.error, at: SourceLocation(file: picture.displayPath), cause))
                failuresInARow += 1
                // Pictures that always fail come first in a later run, and must not keep the others waiting for ever.
                if failuresInARow == 2 { waiting.shuffle() }
                guard failuresInARow == Self.mostFailuresInARow else { continue }
                let cause = "stopped after \(failuresInARow) failures in a row"
                outcome.problems.append(Diagnostic(.error, at: nil, cause, remedy: "check that this model can see"))
                break
            } catch VisionServer.Failure.ofServer(let problem) {
                outcome.problems.append(problem)
                break
            }
        }
        return outcome
    }
}
