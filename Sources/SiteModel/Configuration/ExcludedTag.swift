/// One entry of `exclude_tags`: a tag, or a branch of a keyword hierarchy such as `People/Family`.
struct ExcludedTag: Sendable {
    let name: String
    let location: SourceLocation
    private let levels: [String]

    init?(_ field: Field) {
        guard let name = field.text?.onOneLine else { return nil }
        self.name = name
        location = field.location
        levels = Self.levels(of: name)
    }

    /// Whether the keyword is this tag, or has it at any level of its hierarchy.
    func matches(_ keyword: String) -> Bool {
        let others = Self.levels(of: keyword)
        return others.indices.contains { others[$0...].starts(with: levels) }
    }

    /// Editors part the levels with any of these marks.
    private static func levels(of keyword: String) -> [String] {
        let levels = keyword.parts(between: "|/\\>").map(\.onOneLine.folded).filter { !$0.isEmpty }
        return levels.isEmpty ? [keyword] : levels
    }
}
