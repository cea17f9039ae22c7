import Foundation
import SiteModel

/// A vision model behind OpenAI's interface for chats, as Ollama and llama.cpp offer it.
package struct VisionServer: Sendable {
    package enum Failure: Error {
        /// Another picture may fare better.
        case ofPicture(String)
        case ofServer(Diagnostic)
    }

    package static let keyVariable = "GRIDSITE_SERVER_KEY"
    package static let timeoutVariable = "GRIDSITE_SERVER_TIMEOUT"
    /// A larger picture takes many times as long, and its sentence is no better.
    package static let longEdge = 512

    /// llama.cpp answers 503 while it loads its model, and Ollama does when its queue is full.
    private static let busyStatuses: Set = [429, 502, 503, 504]
    /// In seconds. They hold where the server names no time.
    private static let pauses = [1, 2, 4, 8, 16, 32]
    private static let longestPause = 120
    private static let mostBytes = 1 << 20

    package let model: String
    private let url: String
    private let key: String?
    private let timeout: Int

    /// `address` may be the server's own, or end in `/v1` or `/chat/completions`. Nil if it is no web address.
    package init?(address: String, model: String, environment: [String: String]) throws(Diagnostic) {
        guard var parts = URLComponents(string: address), ["http", "https"].contains(parts.scheme?.lowercased()),
            parts.host?.isEmpty == false
        else { return nil }
        var path = parts.path.split(separator: "/")
        if path.isEmpty { path = ["v1"] }
        if path.suffix(2) != ["chat", "completions"] { path += ["chat", "completions"] }
        parts.path = "/" + path.joined(separator: "/")
        guard let url = parts.string else { return nil }
        self.url = url
        self.model = model
        key = environment[Self.keyVariable].flatMap { $0.isEmpty ? nil : $0 }
        let seconds = environment[Self.timeoutVariable].flatMap { $0.isEmpty ? nil : $0 } ?? "600"
        guard let timeout = Int(seconds), (1...86_400).contains(timeout) else {
            throw Diagnostic(.error, at: nil, "\(Self.timeoutVariable) must be a number of seconds, from 1 to 86400")
        }
        self.timeout = timeout
    }

    /// Where the pictures go.
    package var address: String { withoutCredentials(String(url.prefix { $0 != "?" })) }

    package var hasKey: Bool { key != nil }

    /// After a stop, a busy server is not asked again.
    package func sentence(aboutJPEG jpeg: [UInt8], in language: String, until stop: StopSignal) throws(Failure)
        -> String
    {
        let request = Chat.request(model: model, jpeg: jpeg, language: language)
        var (outcome, body) = try send(request)
        for pause in Self.pauses where Self.busyStatuses.contains(outcome.status) {
            guard outcome.retryAfter <= Self.longestPause else { break }
            sleep(UInt32(outcome.retryAfter > 0 ? outcome.retryAfter : pause))
            guard !stop.isRaised else { break }
            (outcome, body) = try send(request)
        }
        if outcome.status == 200 { return try Chat.sentence(in: body) }

        let answer = "answered \(outcome.status)" + (Chat.complaint(in: body).map { " (\($0))" } ?? "")
        switch outcome.status {
        case 400, 413, 422, 500: throw .ofPicture("the server " + answer)
        case 401, 403: throw failure(answer, remedy: "put its key in the environment variable \(Self.keyVariable)")
        case _ where Self.busyStatuses.contains(outcome.status): throw failure(answer, remedy: "run again later")
        default: throw failure(answer, remedy: "check the server's address and the model's name")
        }
    }

    private func send(_ request: String) throws(Failure) -> (Transfer.Outcome, Data) {
        var body = Data()
        let outcome: Transfer.Outcome
        do {
            outcome = try Transfer(url: url, json: request, token: key, patience: timeout).run { bytes in
                body += bytes
                return body.count <= Self.mostBytes
            }
        } catch {
            throw .ofServer(error)
        }
        if outcome.wasStoppedByReceiver { throw .ofPicture("the server's answer is past the limit of 1 MB") }
        if outcome.hasTimedOut {
            throw failure(
                "did not answer in time (\(outcome.message))",
                remedy: "choose a smaller model, or allow more seconds in \(Self.timeoutVariable)")
        }
        guard outcome.isComplete else {
            throw failure("gave no answer (\(outcome.message))", remedy: "check that it is running at that address")
        }
        return (outcome, body)
    }

    private func failure(_ event: String, remedy: String) -> Failure {
        .ofServer(Diagnostic(.error, at: nil, "the server at \(address) \(event)", remedy: remedy))
    }
}
