/// One parsed template.
package struct Template: Sendable {
    /// A use of another template, as a partial or a parent.
    package struct Reference: Hashable, Sendable {
        package let name: String
        package let line: Int
    }

    package let name: String
    package let references: [Reference]
    /// The parts of the names of its variables and sections.
    let variableNames: Set<String>
    let nodes: [Node]

    package init(parsing text: String, name: String) throws(TemplateError) {
        let byteOrderMark = "\u{FEFF}".utf8
        let bytes = Array(text.utf8.dropFirst(text.utf8.starts(with: byteOrderMark) ? byteOrderMark.count : 0))
        let source = Source(name: name, bytes: bytes)
        var scanner = Scanner(source: source)
        let tags = try scanner.tags()

        self.name = name
        references = tags.filter { $0.kind == .partial || $0.kind == .parent }
            .map { Reference(name: $0.name, line: $0.line) }
        nodes = Parser(source: source, tags: tags).nodes()
        variableNames = Set(nodes.flatMap(\.variableNames))
    }
}
