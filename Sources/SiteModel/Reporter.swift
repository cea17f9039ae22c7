/// Gathers the diagnostics of one load.
final class Reporter {
    /// One mistake repeated down a huge manifest should not fill the memory or the terminal.
    private static let mostPerFile = 200

    private var diagnostics: [Diagnostic] = []
    private var seen = Set<Diagnostic>()
    private var counts: [Tally: Int] = [:]
    private var suggestionBudget = 2_000_000
    private(set) var hasErrors = false

    private struct Tally: Hashable {
        var file: String?
        var severity: Diagnostic.Severity
    }

    func add(_ diagnostic: Diagnostic) {
        if diagnostic.severity == .error { hasErrors = true }
        let tally = Tally(file: diagnostic.location?.file, severity: diagnostic.severity)
        let count = counts[tally, default: 0]
        guard count <= Self.mostPerFile, seen.insert(diagnostic).inserted else { return }
        counts[tally] = count + 1
        let summary = "this file has more than \(Self.mostPerFile) \(diagnostic.severity)s, and the rest are not shown"
        diagnostics.append(
            count < Self.mostPerFile ? diagnostic : Diagnostic(.note, at: tally.file.map { .init(file: $0) }, summary))
    }

    func error(at location: SourceLocation?, _ cause: String, remedy: String?) {
        add(Diagnostic(.error, at: location, cause, remedy: remedy))
    }

    func warning(at location: SourceLocation?, _ cause: String, remedy: String?) {
        add(Diagnostic(.warning, at: location, cause, remedy: remedy))
    }

    /// The result, or nil once its failure has been reported.
    func attempt<Value>(_ work: () throws(Diagnostic) -> Value) -> Value? {
        do {
            return try work()
        } catch {
            add(error)
            return nil
        }
    }

    /// "did you mean …?", while that stays cheap: every wrong name is compared with every right one.
    func suggestion(for word: String, among candidates: @autoclosure () -> [String]) -> String? {
        guard suggestionBudget > 0 else { return nil }
        let candidates = candidates()
        suggestionBudget -= candidates.count
        return closestMatch(to: word, in: candidates).map { "did you mean \(quoted($0))?" }
    }

    var sorted: [Diagnostic] {
        diagnostics.sorted {
            ($0.location?.file ?? "", $0.location?.line ?? 0) < ($1.location?.file ?? "", $1.location?.line ?? 0)
        }
    }
}
