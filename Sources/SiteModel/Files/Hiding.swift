/// Why a file or folder is not published.
enum Hiding: Equatable {
    case hidden(by: SourceLocation)
    case draft(by: SourceLocation)
    case ignored
    /// By Hugo's `resources`, whose hidden pictures may still be the cover that the same page names.
    case hiddenResource(by: SourceLocation)

    /// The error for naming such a file where it would be published.
    func refusal(of name: String, at location: SourceLocation) -> Diagnostic {
        func place(_ source: SourceLocation) -> String { source.file + (source.line.map { ":\($0)" } ?? "") }
        let (state, remedy) =
            switch self {
            case .hidden(let source), .hiddenResource(let source): ("hidden by \(place(source))", "stop hiding it")
            case .draft(let source): ("hidden as a draft by \(place(source))", "build with --drafts")
            case .ignored: ("hidden by the ignore setting", "change that setting")
            }
        return Diagnostic(
            .error, at: location, "\(quoted(name)) is \(state)", remedy: "name another file, or \(remedy)")
    }

    var allowsCover: Bool { if case .hiddenResource = self { true } else { false } }
}
