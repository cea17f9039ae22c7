/// The entries of one map, found by the keys of a table. An empty value counts as not given.
struct Fields {
    var all: [Field]

    init(_ all: [Field]) {
        self.all = all
    }

    subscript(key: some KeyTable) -> Field? {
        let name = key.rawValue
        return all.first { $0.name == name && !$0.node.isNull }
    }

    /// Even with an empty value.
    func entry(_ key: some KeyTable) -> Field? { all.first { $0.name == key.rawValue } }

    func check(known: [String]) {
        var seen = [Bool](repeating: false, count: known.count)
        for field in all {
            let reporter = field.file.reporter
            if let index = known.firstIndex(of: field.name) {
                if seen[index] {
                    reporter.error(
                        at: field.location, "the key \(quoted(field.name)) is given twice", remedy: "remove one")
                }
                seen[index] = true
            } else if let refusal = HidingKey.refusal(of: field, known: known) {
                reporter.add(refusal)
            } else if !field.file.isSigalHeader, field.name != "$schema" {
                let listed = known.count <= 6 ? "the keys here are \(known.joined(separator: ", "))" : "remove it"
                field.warn(
                    "unknown key \(quoted(field.name))",
                    remedy: reporter.suggestion(for: field.name, among: known) ?? listed)
            }
        }
    }
}
