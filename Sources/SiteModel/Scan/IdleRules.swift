import Foundation

/// Reports the patterns of `ignore` that match nothing.
///
/// One that was plainly meant for something in the site is an error, since that would be published.
/// Any other is a note: it may be waiting for files that are yet to come.
struct IdleRules {
    let tree: SourceTree
    let reporter: Reporter

    func report(among rules: [IgnoreRule]) {
        let matched = Set(tree.listings.flatMap(\.contents.matchedRules))
        for (position, rule) in rules.enumerated() where !matched.contains(position) {
            let cause = "\(quoted(rule.pattern)) matches nothing, so it hides nothing"
            if let advice = quotingRemedy(for: rule) ?? listRemedy(for: rule) ?? spellingRemedy(for: rule) {
                let escape = "take it out until something has that name"
                reporter.add(.unmetWish(at: rule.location, cause, advice: advice, escape: escape))
            } else {
                reporter.note(at: rule.location, cause, remedy: "patterns start at the content folder")
            }
        }
    }

    /// For the curly quotation marks that a word processor puts in.
    private func quotingRemedy(for rule: IgnoreRule) -> String? {
        let bare = rule.pattern.withoutQuotationMarks
        return bare != rule.pattern && matchesSomething(bare)
            ? "write \(quoted(bare)), with straight quotation marks" : nil
    }

    /// For several patterns written as one: `ignore: private, raw`.
    private func listRemedy(for rule: IgnoreRule) -> String? {
        for separators in [",;|\n", " "] {
            let patterns = rule.pattern.parts(between: separators).map(\.trimmed).filter { !$0.isEmpty }
            guard patterns.count > 1 else { continue }
            // A space may be part of a name, so there it takes every word to show a list.
            let matching = patterns.count(where: matchesSomething)
            guard separators == " " ? matching == patterns.count : matching > 0 else { continue }
            return "write a list: [\(patterns.map(quoted).joined(separator: ", "))]"
        }
        return nil
    }

    /// For a slip in one of the pattern's names: `privat`, `2024/orginals/**`.
    private func spellingRemedy(for rule: IgnoreRule) -> String? {
        let names = Set(tree.listings.filter { !$0.place.isIgnored }.flatMap(\.names)).sorted()
        for part in rule.pattern.parts(between: "/") where !Glob.isPattern(part) {
            for name in names where Self.isSlip(part.folded, for: name.folded) {
                let mended = rule.pattern.replacingOccurrences(of: part, with: name)
                if matchesSomething(mended) { return "write \(quoted(mended))" }
            }
        }
        return nil
    }

    /// Short words, and names with other numbers, are one letter apart by chance.
    private static func isSlip(_ typed: String, for name: String) -> Bool {
        if typed.utf8.count >= 4, typed == splitExtension(of: name).stem { return true }
        let longest = max(typed.utf8.count, name.utf8.count)
        let allowed = longest >= 9 ? 2 : 1
        guard longest >= 4, abs(typed.utf8.count - name.utf8.count) <= allowed else { return false }
        guard typed.first == name.first || longest > 5 else { return false }
        guard typed.utf8.filter(\.isDigit) == name.utf8.filter(\.isDigit) else { return false }
        return editDistance(Array(typed.utf8), Array(name.utf8)) <= allowed
    }

    private func matchesSomething(_ pattern: String) -> Bool {
        let rule = IgnoreRule(pattern, at: tree.root.place.location)
        return tree.listings.contains { folder in
            !folder.place.isIgnored && folder.names.contains { rule.matches(folder.place.names + [$0]) }
        }
    }
}
