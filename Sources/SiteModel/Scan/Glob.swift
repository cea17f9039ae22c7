import Foundation

/// A pattern for paths, blind to case: `*`, `?`, `[a-z]`, `{a,b}`, and `**` for any number of folders.
struct Glob {
    private let literal: [String]
    private let alternatives: [[String]]

    init(_ pattern: String) {
        let pattern = pattern.folded.composed
        literal = pattern.parts(between: "/").filter { $0 != "." }
        alternatives = Self.expandingBraces(pattern).map { alternative in
            alternative.parts(between: "/").filter { $0 != "." }.flatMap { part -> [String] in
                part == "**"
                    ? [part] : part.hasPrefix("**") ? ["**", part] : part.hasSuffix("**") ? [part, "**"] : [part]
            }
        }
    }

    static func isPattern(_ text: String) -> Bool { text.utf8.contains { "*?[{".utf8.contains($0) } }

    func matches(_ path: [String]) -> Bool {
        let names = path.map(\.folded.composed)
        return names == literal || alternatives.contains { Self.match(names, against: $0) }
    }

    private static func match(_ names: [String], against parts: [String]) -> Bool {
        // reached[n]: the parts so far can stand for the first n names.
        var reached = [true] + names.map { _ in false }
        for part in parts {
            if part == "**" {
                for index in names.indices where reached[index] { reached[index + 1] = true }
            } else {
                reached =
                    [false]
                    + names.indices.map { reached[$0] && (part == names[$0] || fnmatch(part, names[$0], 0) == 0) }
            }
        }
        return reached[names.count]
    }

    private static func expandingBraces(_ pattern: String) -> [String] {
        var pending = [pattern]
        var expanded: [String] = []
        while let next = pending.popLast() {
            guard pending.count + expanded.count < 1024, next.utf8.count < 4096, let close = next.firstIndex(of: "}"),
                let open = next[..<close].lastIndex(of: "{")
            else {
                expanded.append(next)
                continue
            }
            pending += next[open..<close].dropFirst().split(separator: ",", omittingEmptySubsequences: false).map {
                String(next[..<open] + $0 + next[close...].dropFirst())
            }
        }
        return expanded
    }
}
