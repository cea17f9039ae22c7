import Foundation
import SiteModel
import SiteWriting

/// Why a request is not met, in words for the owner.
struct EditorRefusal: Error {
    let status: Int
    let message: String

    init(_ status: Int, _ message: String) {
        self.status = status
        self.message = message
    }

    init(for error: any Error) {
        switch error {
        case let refusal as EditorRefusal:
            self = refusal
        case let refusal as Refusal:
            // After the first of these, the browser looks again at what it was about to replace.
            self.init(refusal.kind == .changedMeanwhile ? 412 : 409, refusal.line)
        case is DecodingError:
            self.init(400, "The request cannot be understood.")
        default:
            let lines = Diagnostic.all(in: error).map(EditorProblem.init).map(\.line)
            self.init(409, lines.joined(separator: "\n"))
        }
    }

    var response: Response { Response(status: status, saying: message) }
}

extension Refusal {
    var line: String { EditorProblem(diagnostic).line }
}

/// A diagnostic on its way to the browser.
struct EditorProblem: Encodable, Equatable, Sendable {
    let severity: String
    /// A file, perhaps with a line.
    let place: String?
    let file: String?
    let message: String

    init(_ diagnostic: Diagnostic) {
        severity = diagnostic.severity.rawValue
        file = diagnostic.location?.file
        place = diagnostic.location.map { $0.file + ($0.line.map { ":\($0)" } ?? "") }
        message = diagnostic.message
    }

    var line: String { place.map { "\($0): \(message)" } ?? message }
}

extension Response {
    init(json value: some Encodable) throws {
        self.init(type: contentType(of: ".json"), .bytes(Array(try JSONEncoder.sorting.encode(value))))
    }
}
