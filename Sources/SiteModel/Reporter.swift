import Synchronization

/// Gathers diagnostics, each once, from any thread.
final class Reporter: Sendable {
    /// One mistake repeated down a huge manifest should not fill the memory or the terminal.
    private static let mostPerFile = 200

    private struct Tally: Hashable {
        var file: String?
        var severity: Diagnostic.Severity
    }

    private struct State {
        var diagnostics: [Diagnostic] = []
        var seen = Set<Diagnostic>()
        var counts: [Tally: Int] = [:]
        var suggestionBudget = 2_000_000
        var hasErrors = false
    }

    private let state = Mutex(State())

    var hasErrors: Bool { state.withLock { $0.hasErrors } }

    /// By file and line.
    var sorted: [Diagnostic] {
        Self.withoutEchoes(state.withLock { $0.diagnostics }).sorted { first, second in
            let files = (first.location?.file ?? "", second.location?.file ?? "")
            return (files.0, first.location?.line ?? 0) < (files.1, second.location?.line ?? 0)
        }
    }

    func add(_ diagnostic: Diagnostic) {
        let tally = Tally(file: diagnostic.location?.file, severity: diagnostic.severity)
        state.withLock { state in
            if diagnostic.severity == .error { state.hasErrors = true }
            let count = state.counts[tally, default: 0]
            guard count <= Self.mostPerFile, state.seen.insert(diagnostic).inserted else { return }
            state.counts[tally] = count + 1
            state.diagnostics.append(count < Self.mostPerFile ? diagnostic : Self.overflow(of: tally))
        }
    }

    func add(_ diagnostics: [Diagnostic]) {
        for diagnostic in diagnostics { add(diagnostic) }
    }

    func error(at location: SourceLocation?, _ cause: String, remedy: String?) {
        add(Diagnostic(.error, at: location, cause, remedy: remedy))
    }

    func warning(at location: SourceLocation?, _ cause: String, remedy: String?) {
        add(Diagnostic(.warning, at: location, cause, remedy: remedy))
    }

    func note(at location: SourceLocation?, _ cause: String, remedy: String?) {
        add(Diagnostic(.note, at: location, cause, remedy: remedy))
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

    /// The result of work whose errors count only as warnings.
    func tolerating<Value>(_ work: (Reporter) -> Value) -> Value {
        let strict = Reporter()
        defer {
            for var diagnostic in strict.sorted {
                if diagnostic.severity == .error, !diagnostic.isUnmetWish { diagnostic.severity = .warning }
                add(diagnostic)
            }
        }
        return work(strict)
    }

    /// "did you mean …?", while that stays cheap: every wrong name is compared with every right one.
    func suggestion(for word: String, among candidates: @autoclosure () -> [String]) -> String? {
        guard state.withLock({ $0.suggestionBudget > 0 }) else { return nil }
        let candidates = candidates()
        state.withLock { $0.suggestionBudget -= candidates.count }
        return closestMatch(to: word, in: candidates).map { "did you mean \(quoted($0))?" }
    }

    /// Another message about the line of an unmet wish would repeat the first, and perhaps the password in it.
    private static func withoutEchoes(_ diagnostics: [Diagnostic]) -> [Diagnostic] {
        let wishes = diagnostics.filter { $0.isUnmetWish && $0.location?.line != nil }
        guard !wishes.isEmpty else { return diagnostics }
        let byLine = Dictionary(wishes.map { ($0.location, $0) }) { first, _ in first }
        return diagnostics.filter { byLine[$0.location, default: $0] == $0 }
    }

    private static func overflow(of tally: Tally) -> Diagnostic {
        Diagnostic(
            .note, at: tally.file.map { SourceLocation(file: $0) },
            "this file has more than \(mostPerFile) \(tally.severity)s, and the rest are not shown")
    }
}
