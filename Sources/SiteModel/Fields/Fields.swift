/// The entries of one map, found by the keys of a table. An empty value counts as not given.
struct Fields: Sendable {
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

    /// For a key that is in no table.
    func named(_ name: String) -> Field? { all.first { $0.name == name && !$0.node.isNull } }

    /// The entries of a map among these, such as `params`.
    func map(_ name: String) -> Fields { Fields(all.filter { $0.name == name }.flatMap(\.unchecked)) }

    /// Takes a key out, and returns it unless its value is empty.
    mutating func remove(_ name: String) -> Field? {
        guard let position = all.firstIndex(where: { $0.name == name }) else { return nil }
        let field = all.remove(at: position)
        return field.node.isNull ? nil : field
    }

    /// Reports each key that is repeated or unknown, and each wish among them that would not be followed.
    func check(known: [String]) {
        var seen = [Bool](repeating: false, count: known.count)
        let place: WishPlace = known.contains(Wish.password.key) ? .settings : .key
        for field in all {
            let reporter = field.file.reporter
            guard let index = known.firstIndex(of: field.name) else {
                // The adapter that reads a bare header says what its other lines are.
                if !field.file.isBareHeader { field.reportUnknown(among: known, in: place) }
                continue
            }
            if seen[index] {
                reporter.error(at: field.location, "the key \(quoted(field.name)) is given twice", remedy: "remove one")
            }
            seen[index] = true
            if field.node.isCutAtHash, field.holdsWords { field.warnIfCutAtHash() }
            if let refusal = field.unmetWishInside(among: known, in: place) { reporter.add(refusal) }
        }
    }
}

extension Field {
    private static let otherKeysWithWords = ["description", "author", "text", "footer", "label", "password"]

    fileprivate var holdsWords: Bool {
        switch ItemField(writtenAs: name)?.shape {
        case .text, .line, .markdown, .tags: true
        default: Self.otherKeysWithWords.contains(name)
        }
    }

    fileprivate func reportUnknown(among known: [String], in place: WishPlace) {
        if let refusal = unmetWish(among: known, in: place) { return file.reporter.add(refusal) }
        guard name != "$schema" else { return }
        let listed = known.count <= 6 ? "the keys here are \(known.joined(separator: ", "))" : "remove it"
        var warning = Diagnostic(
            .warning, at: location, "unknown key \(quoted(name))",
            remedy: file.reporter.suggestion(for: name, among: known) ?? listed)
        warning.isAboutUnknownKey = true
        file.reporter.add(warning)
    }
}

extension Fields {
    /// The same entries, for a look that reports nothing.
    var withoutComplaints: Fields {
        let reporter = Reporter()
        return Fields(
            all.map { field in
                var field = field
                field.file = field.file.reporting(to: reporter)
                return field
            })
    }
}
