/// A value with its name and place. Asked for a type that it cannot be, it reports an error and gives nil.
struct Field: Sendable {
    var name: String
    var node: Node
    var line: Int
    var file: TextFile
    /// How grave a value of the wrong shape is.
    var severity = Diagnostic.Severity.error

    /// The same field, for which a wrong shape is only a warning. That suits a key that hides
    /// nothing, and that a site may have had for its own ends before gridsite knew it.
    var tolerant: Field { Field(name: name, node: node, line: line, file: file, severity: .warning) }

    /// Whether its value is `true` or `yes`, with no complaint if it is anything else.
    var saysYes: Bool { node.text.flatMap { boolean($0, inTable: file.isTable) } == true }

    var location: SourceLocation { SourceLocation(file: file.name, line: line) }

    var origin: Origin { Origin(file: file.name, bytes: node.bytes.map(file.offsets.inFile)) }

    /// The entries if this is a map, with no complaint if it is not.
    var unchecked: [Field] {
        (node.entries ?? []).map { Field(name: normalizedKey($0.key), node: $0.value, line: $0.line, file: file) }
    }

    /// A list's elements. One value counts as a list of one.
    var elements: [Field] {
        guard let list = node.list else { return node.isNull ? [] : [self] }
        return list.filter { !$0.isNull }.map { Field(name: name, node: $0, line: $0.line, file: file) }
    }

    func fail<Value>(_ cause: String, remedy: String?) -> Value? {
        file.reporter.add(Diagnostic(severity, at: location, cause, remedy: remedy))
        return nil
    }

    func warn(_ cause: String, remedy: String?) {
        file.reporter.warning(at: location, cause, remedy: remedy)
    }

    /// Reports that the value is not what its key takes.
    func reject<Value>(expecting expected: String, remedy: String? = nil) -> Value? {
        let found =
            switch node.value {
            case .null: "empty"
            case .text(let text): mayHoldPassword(text) ? "this text" : quoted(text)
            case .list(let list):
                "the list " + quoted("[\(list.prefix(9).map { $0.text ?? "…" }.joined(separator: ", "))]")
            case .map: "a map of keys"
            }
        return fail("\(name) cannot be \(found)", remedy: remedy ?? "write \(expected)")
    }

    /// No message repeats such a text, since logs are often public.
    private func mayHoldPassword(_ text: String) -> Bool {
        let start = String(text.prefix { $0.isLetter })
        let startsLikeOne = KeyReading(start, in: .key)?.wish(with: .text("words"), in: .settings) == .password
        return startsLikeOne || name == Wish.requirePassword.key
    }

    /// The entries of a map that should have only the `known` keys.
    func fields(known: [String]) -> Fields {
        guard node.entries != nil || node.isNull else { return reject(expecting: "key: value pairs") ?? Fields([]) }
        let fields = Fields(unchecked)
        fields.check(known: known)
        return fields
    }

    /// The same for a map that holds something back, so that an unknown key in it is an error.
    func strictFields(known: [String]) -> Fields {
        guard node.entries != nil else { return fields(known: known) }
        for field in unchecked where !known.contains(field.name) {
            let remedy = file.reporter.suggestion(for: field.name, among: known)
            let unknown = Diagnostic(
                .error, at: field.location, "unknown key \(quoted(field.name))",
                remedy: remedy ?? "the keys here are \(known.joined(separator: ", "))")
            file.reporter.add(field.unmetWish(among: [], in: .text) ?? unknown)
        }
        let fields = Fields(unchecked.filter { known.contains($0.name) })
        fields.check(known: known)
        return fields
    }
}
