import SiteModel

/// What the owner has allowed to open in this run, with `--allow-public` or by an answer in the terminal.
struct Consent {
    private let invocation: Invocation
    private let terminal: Terminal
    /// A build may start over, and must not ask the same again.
    private var answered: [Opening] = []

    init(_ invocation: Invocation, terminal: Terminal) {
        self.invocation = invocation
        self.terminal = terminal
    }

    func announce(_ review: Review) {
        guard !invocation.has(.quiet) || invocation.has(.dryRun) else { return }
        for album in review.newAlbums { terminal.result(album.line.harmless) }
    }

    /// Returns an error for each opening that has no consent.
    mutating func refusals(of review: Review, baseURL: String?, mayAsk: Bool) -> [Diagnostic] {
        let allowed = invocation.texts(.allowPublic).compactMap { Address(typed: $0, baseURL: baseURL) }
        let openings = review.openings(outside: allowed).filter { !answered.contains($0) }
        guard !openings.isEmpty else { return [] }
        guard mayAsk, terminal.canAsk, !invocation.has(.dryRun) else { return openings.map(\.refusal) }

        for opening in openings { terminal.status(opening.cause + ".") }
        guard terminal.confirms("Put that online?") else { return openings.map(\.refusal) }
        answered += openings
        return []
    }
}
