/// Why a file or folder is not published.
enum Hiding: Equatable {
    case hidden(by: SourceLocation)
    case draft(by: SourceLocation)
    case ignored
    /// By Hugo's `resources`, whose hidden pictures may still be the cover that the same page names.
    case hiddenResource(by: SourceLocation)

    /// Where it was hidden.
    var source: SourceLocation? {
        switch self {
        case .hidden(let source), .draft(let source), .hiddenResource(let source): source
        case .ignored: nil
        }
    }

    /// The error for naming such a file where it would be published.
    func refusal(of name: String, at location: SourceLocation) -> Diagnostic {
        let place = source.map { $0.file + ($0.line.map { ":\($0)" } ?? "") } ?? "the ignore setting"
        let (state, remedy) =
            if case .draft = self { ("hidden as a draft", "build with --drafts") } else { ("hidden", "stop hiding it") }
        return Diagnostic(
            .error, at: location, "\(quoted(name)) is \(state) by \(place)", remedy: "name another file, or \(remedy)")
    }

    var allowsCover: Bool { if case .hiddenResource = self { true } else { false } }
}
