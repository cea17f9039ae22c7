import Foundation

/// Front matter that Hugo's `cascade` hands to a page and all below it, unless they set the same key.
struct HugoCascade: Sendable {
    private struct Rule {
        var fields: [Field]
        var path: Glob?
        var kind: Glob?

        func reaches(_ names: [String], kind pageKind: String) -> Bool {
            if let kind, !kind.matches([pageKind]) { return false }
            guard let path else { return true }
            // Hugo's paths have hyphens for spaces.
            let hyphenated = names.map { $0.replacingOccurrences(of: " ", with: "-") }
            return path.matches(names) || path.matches(hyphenated)
        }
    }

    private static let targetKeys = ["target", "_target"]

    /// The nearest first.
    private var rules: [Rule] = []

    func adding(_ cascade: Field?) -> HugoCascade {
        guard let cascade else { return self }
        return HugoCascade(rules: cascade.elements.compactMap(Self.rule) + rules)
    }

    /// A page's own fields, then those that reach it. `kind` is Hugo's: home, section or page.
    func applied(to own: Fields, path: [String], kind: String, reporter: Reporter) -> Fields {
        let reaching = rules.filter { $0.reaches(path, kind: kind) }.flatMap(\.fields)
        let handedDown = reaching.map { field in
            var field = field
            field.file = field.file.reporting(to: reporter)
            return field
        }
        return Fields(Self.hoistingParams(own) + handedDown)
    }

    private static func rule(from entry: Field) -> Rule? {
        // Handed down as a key of each page, a password would give every one of them a public address.
        let known = FolderReader.albumKeys.filter { $0 != PageKey.password.rawValue }
        let fields = entry.fields(known: known + targetKeys)
        let target = Fields(targetKeys.flatMap { fields.map($0).all })
        func glob(_ name: String) -> Glob? { target.named(name)?.text.map(Glob.init) }
        if let environment = glob("environment"), !environment.matches(["production"]) { return nil }
        return Rule(fields: hoistingParams(fields), path: glob("path"), kind: glob("kind"))
    }

    /// Brings the theme's keys up from `params`. They go first, since those are the ones that Hugo uses.
    private static func hoistingParams(_ fields: Fields) -> [Field] {
        let params = fields.map(PageKey.params.rawValue)
        return HugoKey.themeParams.compactMap { params[$0] } + fields.all
    }
}
