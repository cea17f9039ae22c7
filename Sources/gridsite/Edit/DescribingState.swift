import Describing
import MediaModel
import SiteModel

/// How far a run of `describe` has come.
struct DescribingState: Encodable, Equatable, Sendable {
    enum Phase: String, Encodable {
        case idle, preparing, asking, downloading, vocabulary, words, sentences, done, stopped, failed

        init(_ stage: Describer.Stage) {
            switch stage {
            case .download: self = .downloading
            case .vocabulary: self = .vocabulary
            case .words: self = .words
            case .sentences: self = .sentences
            }
        }

        var isRunning: Bool { ![.idle, .asking, .done, .stopped, .failed].contains(self) }
    }

    var phase = Phase.idle
    /// Counts the runs, so that a browser can tell its own from an earlier one.
    var run = 0
    /// These are of the phase. A download counts megabytes.
    var done = 0
    var total = 0
    var timeLeft: String?
    var proposal: DescribingProposal?
    /// The pictures that a run which has ended got an answer for.
    var count = 0
    var problems: [EditorProblem] = []
}

/// What a run would fetch or send. The owner consents to that, and to nothing else.
struct DescribingProposal: Encodable, Equatable, Sendable {
    struct Download: Encodable, Hashable {
        let model: String
        let megabytes: Int
        let licence: String
        let source: String
    }

    struct Sending: Encodable, Hashable {
        let address: String
        let model: String
        let count: Int
        let hasKey: Bool
    }

    private(set) var download: Download?
    private(set) var sending: Sending?
    let digest: String

    init(toRun download: ModelDownload) {
        self.download = Download(
            model: download.model.name, megabytes: download.megabytes, licence: download.model.licence,
            source: download.source)
        digest = String(self.download.hashValue)
    }

    init(toSend pictures: [MediaSource], to server: VisionServer) {
        sending = Sending(address: server.address, model: server.model, count: pictures.count, hasKey: server.hasKey)
        var hasher = Hasher()
        hasher.combine(sending)
        hasher.combine(pictures.map(Suggestion.key))
        digest = String(hasher.finalize())
    }
}
