/// Front matter that Hugo's `cascade` hands to a page and all below it, unless they set the same key.
struct HugoCascade {
    private struct Rule {
        var fields: [Field]
        var path: Glob?
        var kind: Glob?
    }

    /// The nearest first.
    private var rules: [Rule] = []

    func adding(_ cascade: Field?) -> HugoCascade {
        let added = (cascade?.elements ?? []).compactMap { entry -> Rule? in
            let fields = entry.fields(known: OutlineReader.albumKeys + ["target", "_target"])
            let target = Fields(fields.map("target").all + fields.map("_target").all)
            func glob(_ name: String) -> Glob? { target.named(name)?.text.map(Glob.init) }
            if glob("environment")?.matches(["production"]) == false { return nil }
            return Rule(fields: Self.hoistingParams(fields), path: glob("path"), kind: glob("kind"))
        }
        return HugoCascade(rules: added + rules)
    }

    /// A page's own fields, then those that reach it. `kind` is Hugo's: home, section or page.
    func applied(to own: Fields, path: [String], kind: String) -> Fields {
        let reaching = rules.filter { rule in
            // Hugo's paths have hyphens for spaces.
            let paths = [path, path.map { $0.replacingOccurrences(of: " ", with: "-") }]
            return (rule.path.map { paths.contains(where: $0.matches) } ?? true) && rule.kind?.matches([kind]) != false
        }
        return Fields(Self.hoistingParams(own) + reaching.flatMap(\.fields))
    }

    private static func hoistingParams(_ fields: Fields) -> [Field] {
        let params = fields.map(PageKey.params.rawValue)
        for entry in params.all
        where entry.name != "private" && HidingKey.resembled(by: entry.name) == "private"
            && entry.node.text.flatMap({ boolean($0) }) == true
        {
            if let refusal = HidingKey.refusal(of: entry, known: ["private"]) { entry.file.reporter.add(refusal) }
        }
        // Under params first, since that is the one that Hugo uses.
        return HugoKey.themeParams.compactMap { params[$0] } + fields.all
    }
}
