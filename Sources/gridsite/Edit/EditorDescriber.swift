import Describing
import Foundation
import SiteModel
import Synchronization

/// Starts and stops the editor's runs of `describe`, one at a time. Their progress comes as news.
final class EditorDescriber: Sendable {
    struct Wish: Decodable {
        struct Server: Decodable {
            let address: String
            let model: String
        }

        /// Nil asks for words, from the model on this machine.
        let server: Server?
        /// The digest of a proposal.
        let consent: String?
    }

    /// Of an address, and of a model's name.
    private static let mostLetters = 2000

    private let site: EditedSite
    private let signal = Mutex(StopSignal())

    init(site: EditedSite) {
        self.site = site
    }

    /// Returns the number of the run.
    func start(_ wish: Wish) throws -> Int {
        let server = try wish.server.map(Self.visionServer)
        let stop = StopSignal()
        var number: Int?
        site.news.update { news in
            guard !news.describing.phase.isRunning else { return }
            news.describing = DescribingState(phase: .preparing, run: news.describing.run + 1)
            number = news.describing.run
            signal.withLock { $0 = stop }
        }
        guard let number else { throw EditorRefusal(409, "Suggestions are being made already.") }
        let run = EditorDescribeRun(site: site, server: server, consent: wish.consent, stop: stop)
        detachThread { run.perform() }
        return number
    }

    /// It does not wait for a slow server, whose answer will be dropped. Returns the number of the run.
    func stop() -> Int {
        var number = 0
        site.news.update { news in
            number = news.describing.run
            guard news.describing.phase.isRunning else { return }
            signal.withLock { $0.raise() }
            news.describing.phase = .stopped
        }
        return number
    }

    private static func visionServer(_ named: Wish.Server) throws -> VisionServer {
        let (address, model) = (named.address.trimmed, named.model.trimmed)
        guard max(address.utf8.count, model.utf8.count) <= mostLetters else {
            throw EditorRefusal(400, "This is past the limit of \(mostLetters) letters.")
        }
        guard !model.isEmpty else { throw EditorRefusal(400, "Name the server's model.") }
        let environment = ProcessInfo.processInfo.environment
        guard let server = try VisionServer(address: address, model: model, environment: environment) else {
            throw EditorRefusal(400, "The server needs an address such as http://localhost:11434.")
        }
        return server
    }
}
