import GridEmitter
import MediaModel
import SiteModel

extension Project {
    /// What there is to say of the files that are published untouched.
    func positionDiagnostics(_ attachments: [Attachment], _ staticFiles: [StaticFile]) throws -> [Diagnostic] {
        let located = attachments.filter(\.facts.carriesPosition).map { Self.positionWarning(of: $0.displayPath) }
        return try located + workers.map(staticFiles, inspect).compactMap { $0 }
    }

    /// Only a file that was read, and has no position, passes in silence.
    private func inspect(_ file: StaticFile) -> Diagnostic? {
        let location = SourceLocation(file: file.displayPath)
        switch library.inspectFile(file.sourcePath) {
        case .success(let facts):
            if facts.carriesPosition { return Self.positionWarning(of: file.displayPath) }
            return facts.warning.map { Diagnostic(.warning, at: location, $0) }
        case .failure(.unavailable(let text)):
            return Diagnostic(.error, at: location, text)
        case .failure(let problem):
            return Diagnostic(.warning, at: location, "could not be checked for a position: \(problem.text)")
        }
    }

    private static func positionWarning(of displayPath: String) -> Diagnostic {
        Diagnostic(
            .warning, at: SourceLocation(file: displayPath),
            "published untouched, with the position where it was taken",
            remedy: "if the place is private, publish a copy without its GPS data")
    }
}
